#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/line_window.hpp"
#include "csv/rows.hpp"

struct csv_parser;  // NOLINT(readability-identifier-naming): libcsv's name

namespace faceup::cli {

/// libcsv, fed a line at a time, so that a row with a broken quote costs only its own line.
class CsvReader {
 public:
  static constexpr std::size_t kMaxRowBytes = std::size_t{4} << 20;

  struct Place {
    std::size_t offset = 0;
    std::uint64_t line = 1;
  };

  explicit CsvReader(Input& input);

  /// Appends the next row that is not empty; false at the end. Throws InputError for a line past
  /// the limit.
  bool read_row(char separator, CsvRows& rows);

  /// Whether a line is at hand, with no wait for input.
  [[nodiscard]] bool has_line() const;

  /// The text to come: at least that many bytes of it, unless it ends sooner.
  std::string_view look_ahead(std::size_t bytes);

  /// A place holds until `forget_read`.
  [[nodiscard]] Place place() const { return at_; }
  void go_back(Place place) { at_ = place; }
  void forget_read();

 private:
  bool read_more();
  /// With its line end. Empty at the end of the input.
  std::string_view next_line();
  bool parse_row(std::string_view line, char separator, CsvRows& rows);

  std::unique_ptr<csv_parser, void (*)(csv_parser*)> parser_;
  LineWindow window_;
  std::string text_;
  Place at_;
};

}  // namespace faceup::cli
