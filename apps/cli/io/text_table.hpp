#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/style.hpp"

namespace faceup::cli {

/// Columns of text, aligned for a terminal.
class TextTable {
 public:
  struct Cell {
    // Implicit, so that a row can be a list of strings.
    Cell(std::string_view words, Style look = Style::plain) : text(words), style(look) {}
    Cell(const std::string& words, Style look = Style::plain) : text(words), style(look) {}
    Cell(const char* words) : text(words) {}

    std::string_view text;
    Style style = Style::plain;
  };

  /// A letter for each column: l or r for its alignment.
  explicit TextTable(std::string_view alignment, std::string_view indent = "")
      : alignment_(alignment), indent_(indent), widths_(alignment.size()) {}

  void heading(std::initializer_list<std::string_view> names);
  /// Cells left out at the end are empty.
  void row(std::span<const Cell> cells);
  void row(std::initializer_list<Cell> cells) { row(std::span(cells)); }

  /// Prints the rows since the last call. Columns never get narrower, so a long table can be
  /// printed as it grows.
  void print();
  [[nodiscard]] std::size_t rows() const { return cells_.size() / widths_.size(); }

 private:
  struct Stored {
    std::uint32_t bytes;
    std::uint32_t width;
    Style style;
  };

  std::string alignment_;
  std::string indent_;
  std::vector<std::size_t> widths_;
  std::vector<Stored> cells_;
  std::string text_;
};

}  // namespace faceup::cli
