#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/style.hpp"

namespace faceup::cli {

/// Columns of text, aligned for a terminal. Where it is too narrow, the widest left columns wrap.
class Columns {
 public:
  struct Cell {
    // Implicit, so that a row can be a list of strings.
    Cell(std::string_view words, Style look = Style::plain) : text(words), style(look) {}
    Cell(const std::string& words, Style look = Style::plain) : text(words), style(look) {}
    Cell(const char* words) : text(words) {}

    std::string_view text;
    Style style = Style::plain;
  };

  static constexpr std::size_t kAnyWidth = 1000;

  /// A letter for each column: l or r for its alignment. The last may be n, for a note that goes
  /// under its row if there is no room beside it.
  explicit Columns(std::string_view alignment, std::string_view indent = "")
      : alignment_(alignment), indent_(indent), widths_(alignment.size()) {}

  void heading(std::initializer_list<std::string_view> names);
  /// Cells left out at the end are empty.
  void row(std::span<const Cell> cells);
  void row(std::initializer_list<Cell> cells) { row(std::span(cells)); }

  /// Prints the rows since the last call. Columns never get narrower, so a long table can be
  /// printed as it grows.
  void print(std::size_t width = terminal_width());
  [[nodiscard]] std::size_t rows() const { return cells_.size() / widths_.size(); }

 private:
  struct Stored {
    std::uint32_t bytes;
    std::uint32_t width;

    Style style;
  };

  [[nodiscard]] std::vector<std::size_t> fitted_widths(std::size_t room) const;
  /// What is left to print of a cell.
  struct Rest {
    std::string_view text;
    std::size_t width;
    Style style;
  };

  /// Prints one line, taking from each cell what fits, and tells whether any has more.
  bool print_part(std::span<Rest> cells, std::span<const std::size_t> widths);

  std::string alignment_;
  std::string indent_;
  std::vector<std::size_t> widths_;
  std::vector<Stored> cells_;
  std::string text_;
  std::string line_;
};

}  // namespace faceup::cli
