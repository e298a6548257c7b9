#include "csv/header.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "faceup/error.hpp"
#include "faceup/words.hpp"

namespace faceup::cli {
namespace {

auto is_name_of(const CsvColumn& column) {
  return [&](std::string_view cell) {
    const std::string name = lower_case(trimmed(cell));
    return name == column.name || (!name.empty() && name == column.alias);
  };
}

}  // namespace

std::size_t CsvHeader::place_of(const CsvColumn& column) const {
  const auto found = std::ranges::find_if(names, is_name_of(column));
  if (found == names.end()) return kAbsent;
  if (std::any_of(found + 1, names.end(), is_name_of(column))) {
    throw InputError(fmt::format("two columns are named '{}'", column.name), {line, 0});
  }
  return found - names.begin();
}

HeaderFinder::HeaderFinder(std::span<const CsvColumn> columns)
    : columns_(columns), fewest_missing_(missing_from({})) {
  for (const char separator : {',', ';', '\t'}) readers_.emplace_back(separator);
}

std::optional<CsvHeader> HeaderFinder::feed(std::string_view& text) {
  const bool ended = text.empty();
  if (ended) text = "\n";
  while (!text.empty() && bytes_ < kMaxBytes && rows_ <= kMaxTitleRows * readers_.size()) {
    const std::string_view line =
        text.substr(0, std::min(text.find_first_of("\r\n"), text.size()) + 1);
    text.remove_prefix(line.size());
    bytes_ += line.size();
    if (std::optional<CsvHeader> header = feed_line(line)) return header;
  }
  if (text.empty() && !ended) return std::nullopt;
  throw InputError(fmt::format("found no header row with a column named '{}', in columns parted by "
                               "commas, semicolons or tabs",
                               fmt::join(fewest_missing_, "', '")),
                   {1, 0});
}

std::optional<CsvHeader> HeaderFinder::feed_line(std::string_view line) {
  CsvRows rows;
  for (CsvReader& reader : readers_) {
    reader.feed(line);
    reader.take(rows);
    if (rows.rows.empty()) continue;
    ++rows_;
    const CsvRows::Row& row = rows.rows.front();
    std::vector<std::string> cells(row.cells);
    for (std::size_t column = 0; column < row.cells; ++column)
      cells[column] = rows.cell(row, column);
    const std::vector<std::string_view> missing = missing_from(cells);
    if (missing.empty()) return CsvHeader{row.line, std::move(cells), std::move(reader)};
    if (missing.size() < fewest_missing_.size()) fewest_missing_ = missing;
  }
  return std::nullopt;
}

std::vector<std::string_view> HeaderFinder::missing_from(std::span<const std::string> cells) const {
  std::vector<std::string_view> missing;
  for (const CsvColumn& column : columns_) {
    if (column.required && std::ranges::none_of(cells, is_name_of(column)))
      missing.push_back(column.name);
  }
  return missing;
}

}  // namespace faceup::cli
