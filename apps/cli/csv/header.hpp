#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "csv/reader.hpp"

namespace faceup::cli {

struct CsvColumn {
  /// In lower case.
  std::string_view name;
  std::string_view alias = {};
  bool required = true;
};

struct CsvHeader {
  static constexpr std::size_t kAbsent = std::string_view::npos;

  /// In any letter case. Throws InputError if two columns have the name.
  [[nodiscard]] std::size_t place_of(const CsvColumn& column) const;

  std::uint64_t line = 0;
  std::vector<std::string> names;
  /// It has read the header, and knows the separator.
  CsvReader reader;
};

/// Reads the top of a file under each separator, until a row names every required column.
class HeaderFinder {
 public:
  static constexpr std::size_t kMaxBytes = std::size_t{256} << 10;
  static constexpr std::size_t kMaxTitleRows = 30;

  explicit HeaderFinder(std::span<const CsvColumn> columns);

  /// Takes lines off the front of `text` until it has the header. Empty text is the end of the
  /// file. Throws InputError once there can be no header.
  std::optional<CsvHeader> feed(std::string_view& text);

 private:
  std::optional<CsvHeader> feed_line(std::string_view line);
  [[nodiscard]] std::vector<std::string_view> missing_from(
      std::span<const std::string> cells) const;

  std::span<const CsvColumn> columns_;
  std::vector<CsvReader> readers_;
  std::vector<std::string_view> fewest_missing_;
  std::size_t bytes_ = 0;
  std::size_t rows_ = 0;
};

}  // namespace faceup::cli
