#include "io/columns.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "io/output.hpp"

namespace faceup::cli {
namespace {

constexpr std::size_t kColumnGap = 2;

}  // namespace

void Columns::heading(std::initializer_list<std::string_view> names) {
  std::vector<Cell> cells;
  for (const std::string_view name : names) cells.emplace_back(name, Style::bold);
  row(cells);
}

void Columns::row(std::span<const Cell> cells) {
  for (std::size_t column = 0; column < widths_.size(); ++column) {
    const Cell cell = column < cells.size() ? cells[column] : Cell("");
    if (alignment_[column] != 'n') widths_[column] = std::max(widths_[column], width_of(cell.text));
    cells_.push_back({static_cast<std::uint32_t>(cell.text.size()), cell.style});
    text_ += cell.text;
  }
}

std::vector<std::size_t> Columns::fitted_widths(std::size_t room) const {
  constexpr std::size_t kNarrowest = 9;
  std::vector<std::size_t> widths = widths_;
  std::size_t total = indent_.size();
  for (const std::size_t width : widths) total += width != 0 ? width + kColumnGap : 0;
  for (; total > room + kColumnGap; --total) {
    std::size_t* widest = nullptr;
    for (std::size_t column = 0; column < widths.size(); ++column) {
      if (alignment_[column] == 'l' && widths[column] > (widest != nullptr ? *widest : kNarrowest))
        widest = &widths[column];
    }
    if (widest == nullptr) break;
    --*widest;
  }
  return widths;
}

void Columns::print(std::size_t width) {
  const std::vector<std::size_t> widths = fitted_widths(width);
  std::string_view text = text_;
  std::vector<Cell> cells;
  for (const Stored& stored : cells_) {
    cells.emplace_back(text.substr(0, stored.bytes), stored.style);
    text.remove_prefix(stored.bytes);
    if (cells.size() < widths.size()) continue;
    do {
      print_part(cells, widths);
    } while (std::ranges::any_of(cells, [](const Cell& cell) { return !cell.text.empty(); }));
    cells.clear();
  }
  cells_.clear();
  text_.clear();
}

void Columns::print_part(std::span<Cell> cells, std::span<const std::size_t> widths) {
  line_ = indent_;
  // Blanks are written only when text follows them.
  std::size_t written = indent_.size();
  std::size_t start = written;
  bool more = false;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    Cell& cell = cells[column];
    std::size_t width = widths[column];
    if (alignment_[column] == 'n') {
      constexpr std::size_t kNoteIndent = 7;
      if (written == indent_.size()) start = kNoteIndent;
      width = terminal_width() - std::min(start, terminal_width());
      if (more || (written != indent_.size() && width_of(cell.text) > width)) break;
    }
    if (!cell.text.empty()) {
      const std::string_view part = take_fitting(cell.text, width);
      const std::size_t size = width_of(part);
      const std::size_t from = start + (alignment_[column] == 'r' ? width - size : 0);
      line_.append(std::max(from, written + (written > from ? 1 : 0)) - written, ' ');
      line_ += styled(cell.style, part);
      written = std::max(from, written) + size;
      more |= !cell.text.empty();
    }
    if (width != 0) start += width + kColumnGap;
  }
  print_line(line_);
}

}  // namespace faceup::cli
