#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "csv/header.hpp"
#include "faceup/error.hpp"
#include "faceup/stream.hpp"

namespace faceup::cli {

/// Work that adds columns to a CSV, row by row.
struct CsvJob {
  std::vector<CsvColumn> reads;
  /// Each is added at the end, unless the file has a column of that name.
  std::vector<std::string_view> writes;
  /// How much of the file is enough work for a thread to take at a time.
  std::size_t batch_bytes = 0;
  /// Gets the cells of `reads`, empty where absent, and fills in those of `writes`. A result left
  /// empty leaves its cell as it is. It runs on many threads, and may throw InputError.
  std::function<void(std::span<const std::string_view>, std::span<std::string>)> solve;
};

/// Calls `read`, and names the column in any InputError that it throws.
template <class Read>
auto in_column(std::string_view name, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    const std::uint64_t at = error.position().column;
    throw InputError("column " + std::string(name) +
                     (at != 0 ? ", character " + std::to_string(at) : "") + ": " + error.reason());
  }
}

/// Writes the header and each row with its results, in order, in the file's own separator: comma,
/// semicolon or tab. Titles above the header and empty rows are left out. With `json`, it writes
/// each row's line and results as the items of a JSON array instead.
///
/// Throws InputError at the first bad row, after every row before it.
void run_csv_job(Input& input, const CsvJob& job, int threads, bool json, const Writer& write);

}  // namespace faceup::cli
