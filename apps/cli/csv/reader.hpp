#pragma once

#include <memory>
#include <string_view>

#include "csv/rows.hpp"

struct csv_parser;  // NOLINT(readability-identifier-naming): libcsv's name

namespace faceup::cli {

/// libcsv, with line numbers and a limit. Empty rows are dropped.
class CsvReader {
 public:
  static constexpr std::size_t kMaxRowBytes = std::size_t{4} << 20;

  explicit CsvReader(char separator);

  [[nodiscard]] char separator() const;

  /// These throw InputError for a row past the limit and for a quote that is never closed.
  void feed(std::string_view text);
  void finish();

  /// Replaces `rows` with the rows completed since the last call.
  void take(CsvRows& rows);

 private:
  static void on_cell(void* text, std::size_t size, void* self);
  static void on_line_end(int character, void* self);

  std::unique_ptr<csv_parser, void (*)(csv_parser*)> parser_;
  CsvRows read_;
  /// The row being read: its first cell and its line.
  std::size_t first_cell_ = 0;
  std::uint64_t line_ = 1;
  bool after_cr_ = false;
};

}  // namespace faceup::cli
