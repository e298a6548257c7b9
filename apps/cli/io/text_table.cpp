#include "io/text_table.hpp"

#include <algorithm>
#include <utility>

#include "io/output.hpp"

namespace faceup::cli {

void TextTable::heading(std::initializer_list<std::string_view> names) {
  std::vector<Cell> cells;
  for (const std::string_view name : names) cells.emplace_back(name, Style::bold);
  row(cells);
}

void TextTable::row(std::span<const Cell> cells) {
  for (std::size_t column = 0; column < widths_.size(); ++column) {
    const Cell cell = column < cells.size() ? cells[column] : Cell("");
    const auto width = static_cast<std::uint32_t>(
        std::ranges::count_if(cell.text, [](char byte) { return (byte & 0xC0) != 0x80; }));
    widths_[column] = std::max<std::size_t>(widths_[column], width);
    cells_.push_back({static_cast<std::uint32_t>(cell.text.size()), width, cell.style});
    text_ += cell.text;
  }
}

void TextTable::print() {
  constexpr std::size_t kGap = 2;
  std::string_view text = text_;
  std::string line;
  for (auto cell = cells_.begin(); cell != cells_.end();) {
    line = indent_;
    std::size_t blanks = 0;
    for (std::size_t column = 0; column < widths_.size(); ++column, ++cell) {
      const std::size_t padding = widths_[column] - cell->width;
      const bool right = alignment_[column] == 'r';
      if (right) blanks += padding;
      if (cell->bytes != 0) {
        line.append(std::exchange(blanks, 0), ' ');
        line += styled(cell->style, text.substr(0, cell->bytes));
        text.remove_prefix(cell->bytes);
      }
      if (widths_[column] != 0) blanks += kGap + (right ? 0 : padding);
    }
    print_line(line);
  }
  cells_.clear();
  text_.clear();
}

}  // namespace faceup::cli
