#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace faceup::cli {

/// Rows of a CSV, with all their cells in one string.
struct CsvRows {
  struct Row {
    std::size_t first_cell;
    std::size_t cells;
    std::uint64_t line;
    /// Its quotes do not pair up. Its one cell is then the whole line.
    bool broken;
  };

  /// Empty past the end of the row.
  [[nodiscard]] std::string_view cell(const Row& row, std::size_t column) const {
    if (column >= row.cells) return {};
    const std::size_t* const bounds = &starts[row.first_cell + column];
    return {text.data() + bounds[0], bounds[1] - bounds[0]};
  }

  void add_cell(std::string_view cell_text) {
    text += cell_text;
    starts.push_back(text.size());
  }

  [[nodiscard]] std::size_t cells() const { return starts.size() - 1; }

  void keep_cells(std::size_t count) {
    text.resize(starts[count]);
    starts.resize(count + 1);
  }

  void clear() {
    text.clear();
    starts.assign(1, 0);
    rows.clear();
  }

  std::string text;
  /// Where each cell starts in `text`, and where the last one ends.
  std::vector<std::size_t> starts = {0};
  std::vector<Row> rows;
};

}  // namespace faceup::cli
