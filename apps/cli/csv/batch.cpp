#include "csv/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "csv/writer.hpp"
#include "faceup/error.hpp"
#include "faceup/parallel.hpp"
#include "faceup/words.hpp"

namespace faceup::cli {
namespace {

constexpr std::size_t kAbsent = CsvHeader::kAbsent;

struct Batch {
  CsvRows rows;
  std::string out;
};

class CsvRun {
 public:
  CsvRun(Input& input, const CsvJob& job, bool json)
      : input_(input),
        job_(job),
        json_(json),
        header_(read_header()),
        separator_(header_.reader.separator()),
        width_(header_.names.size()) {
    for (const CsvColumn& column : job.reads) read_places_.push_back(header_.place_of(column));
    result_at_.assign(width_, kAbsent);
    for (std::size_t result = 0; result < job.writes.size(); ++result) {
      const std::size_t place = header_.place_of({job.writes[result]});
      if (place != kAbsent) {
        result_at_[place] = result;
      } else {
        header_.names.emplace_back(job.writes[result]);
        result_at_.push_back(result);
      }
    }
  }

  [[nodiscard]] std::string header_text() const {
    std::string out;
    for (const std::string& name : header_.names) {
      append_cell(out, name, separator_);
      out += separator_;
    }
    out.back() = '\n';
    return out;
  }

  Supply take(Batch& batch) {
    batch.rows.clear();
    if (unread_.empty()) unread_ = read_block();
    if (unread_.empty()) {
      header_.reader.finish();
    } else {
      header_.reader.feed(unread_.substr(0, job_.batch_bytes));
    }
    header_.reader.take(batch.rows);
    if (unread_.empty()) return Supply::ended;
    const bool full = unread_.size() >= job_.batch_bytes;
    unread_.remove_prefix(std::min(job_.batch_bytes, unread_.size()));
    return full ? Supply::plenty : Supply::trickle;
  }

  void work(Batch& batch) const {
    batch.out.clear();
    std::vector<std::string_view> cells(read_places_.size());
    std::vector<std::string> results(job_.writes.size());
    for (const CsvRows::Row& row : batch.rows.rows) {
      check_width(batch.rows, row);
      std::ranges::transform(read_places_, cells.begin(),
                             [&](std::size_t place) { return batch.rows.cell(row, place); });
      for (std::string& result : results) result.clear();
      try {
        job_.solve(cells, results);
      } catch (const InputError& error) {
        throw InputError(error.reason(), {row.line, 0});
      }
      json_ ? append_json(batch.out, row, results) : append_row(batch, row, results);
    }
  }

 private:
  std::string_view read_block() { return {block_.data(), input_.read(block_)}; }

  CsvHeader read_header() {
    HeaderFinder finder(job_.reads);
    while (true) {
      unread_ = read_block();
      if (std::optional<CsvHeader> header = finder.feed(unread_)) return std::move(*header);
    }
  }

  void check_width(const CsvRows& rows, const CsvRows::Row& row) const {
    for (std::size_t column = width_; column < row.cells; ++column) {
      if (trimmed(rows.cell(row, column)).empty()) continue;
      throw InputError(
          fmt::format(
              "found {}, but the header has {}: a cell with a {} in it needs quotes round it",
              counted(row.cells, "cell"), width_, in_quotes({&separator_, 1})),
          {row.line, 0});
    }
  }

  void append_row(Batch& batch, const CsvRows::Row& row,
                  std::span<const std::string> results) const {
    for (std::size_t column = 0; column < result_at_.size(); ++column) {
      const std::size_t result = result_at_[column];
      if (result != kAbsent && !results[result].empty()) {
        batch.out += results[result];
      } else if (column < width_) {
        append_cell(batch.out, batch.rows.cell(row, column), separator_);
      }
      batch.out += separator_;
    }
    batch.out.back() = '\n';
  }

  void append_json(std::string& out, const CsvRows::Row& row,
                   std::span<const std::string> results) const {
    out += R"(,{"line":)" + std::to_string(row.line);
    for (std::size_t result = 0; result < results.size(); ++result) {
      if (results[result].empty()) continue;
      const std::string_view quote = results[result].front() > '9' ? "\"" : "";
      fmt::format_to(std::back_inserter(out), R"(,"{}":{}{}{})", job_.writes[result], quote,
                     results[result], quote);
    }
    out += '}';
  }

  Input& input_;
  const CsvJob& job_;
  bool json_;
  /// Small where rows are slow, because progress is told by how much has been read.
  std::string block_ = std::string(std::max<std::size_t>(job_.batch_bytes, 4096), '\0');
  std::string_view unread_;
  CsvHeader header_;
  char separator_;
  /// The number of columns in the file.
  std::size_t width_;
  std::vector<std::size_t> read_places_;
  /// For each column of the output: the result that goes there, or kAbsent.
  std::vector<std::size_t> result_at_;
};

}  // namespace

void run_csv_job(Input& input, const CsvJob& job, int threads, bool json, const Writer& write) {
  CsvRun run(input, job, json);
  if (!json) write(run.header_text());
  bool leading_comma = json;
  run_in_order<Batch>(
      {.take = [&](Batch& batch) { return run.take(batch); },
       .work = [&](Batch& batch) { run.work(batch); },
       .deliver =
           [&](Batch& batch) {
             if (batch.out.empty()) return;
             write(std::string_view(batch.out).substr(std::exchange(leading_comma, false) ? 1 : 0));
           }},
      threads);
}

}  // namespace faceup::cli
