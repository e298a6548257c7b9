#include "csv/reader.hpp"

#include <csv.h>

#include <algorithm>
#include <new>
#include <utility>

#include "faceup/error.hpp"
#include "faceup/words.hpp"

namespace faceup::cli {
namespace {

void destroy(csv_parser* parser) {
  csv_free(parser);
  delete parser;
}

std::uint64_t line_ends_in(std::string_view text) {
  if (text.find('\n') != std::string_view::npos) return std::ranges::count(text, '\n');
  return text.find('\r') != std::string_view::npos ? std::ranges::count(text, '\r') : 0;
}

}  // namespace

CsvReader::CsvReader(char separator) : parser_(new csv_parser, destroy) {
  csv_init(parser_.get(), CSV_REPALL_NL);
  csv_set_delim(parser_.get(), separator);
  csv_set_blk_size(parser_.get(), 4096);
  // libcsv would trim cells, which must pass through unchanged.
  csv_set_space_func(parser_.get(), [](unsigned char) { return 0; });
}

char CsvReader::separator() const { return static_cast<char>(csv_get_delim(parser_.get())); }

void CsvReader::feed(std::string_view text) {
  if (csv_parse(parser_.get(), text.data(), text.size(), on_cell, on_line_end, this) != text.size())
    throw std::bad_alloc();
  const std::size_t row_bytes =
      read_.text.size() - read_.starts[first_cell_] + read_.starts.size() - first_cell_;
  if (std::max(row_bytes, csv_get_buffer_size(parser_.get())) > kMaxRowBytes) {
    throw InputError("this row is longer than the limit of " + counted(kMaxRowBytes, "byte") +
                         ": is a quote left open?",
                     {line_, 0});
  }
}

void CsvReader::finish() {
  csv_set_opts(parser_.get(), CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(parser_.get(), on_cell, on_line_end, this) != 0) {
    throw InputError("a quote opens in this row and is never closed", {line_, 0});
  }
}

void CsvReader::take(CsvRows& rows) {
  rows.clear();
  if (read_.rows.empty()) return;
  std::swap(rows, read_);
  const CsvRows::Row unfinished = {first_cell_, rows.starts.size() - 1 - first_cell_, line_};
  for (std::size_t column = 0; column < unfinished.cells; ++column)
    read_.add_cell(rows.cell(unfinished, column));
  first_cell_ = 0;
}

void CsvReader::on_cell(void* text, std::size_t size, void* self) {
  static_cast<CsvReader*>(self)->read_.add_cell({static_cast<const char*>(text), size});
}

void CsvReader::on_line_end(int character, void* self) {
  CsvReader& reader = *static_cast<CsvReader*>(self);
  CsvRows& read = reader.read_;
  const std::size_t cells = read.starts.size() - 1 - reader.first_cell_;
  // libcsv reports both halves of a CRLF.
  if (std::exchange(reader.after_cr_, character == '\r') && character == '\n' && cells == 0) return;

  const std::string_view text = std::string_view(read.text).substr(read.starts[reader.first_cell_]);
  const std::uint64_t line = std::exchange(reader.line_, reader.line_ + 1 + line_ends_in(text));
  if (trimmed(text).empty()) {
    read.text.resize(read.starts[reader.first_cell_]);
    read.starts.resize(reader.first_cell_ + 1);
  } else {
    read.rows.push_back({reader.first_cell_, cells, line});
    reader.first_cell_ += cells;
  }
}

}  // namespace faceup::cli
