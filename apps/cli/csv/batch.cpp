#include "csv/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "csv/reader.hpp"
#include "csv/writer.hpp"
#include "faceup/error.hpp"
#include "faceup/parallel.hpp"
#include "faceup/words.hpp"

namespace faceup::cli {
namespace {

// The header must start within this much of the file.
constexpr std::size_t kTopBytes = std::size_t{256} << 10;
constexpr std::size_t kMaxTitleRows = 100;
constexpr std::size_t kAbsent = std::string_view::npos;

struct Header {
  char separator = ',';
  std::uint64_t line = 0;
  std::vector<std::string> names;

  [[nodiscard]] std::size_t find(const CsvColumn& column, std::size_t from = 0) const {
    for (std::size_t at = from; at < names.size(); ++at) {
      const std::string name = lower_case(trimmed(names[at]));
      if (name == column.name || (!name.empty() && name == column.alias)) return at;
    }
    return kAbsent;
  }

  [[nodiscard]] std::size_t place_of(const CsvColumn& column) const {
    const std::size_t place = find(column);
    if (place != kAbsent && find(column, place + 1) != kAbsent) {
      throw InputError(fmt::format("two columns are named '{}'", column.name), {line, 0});
    }
    return place;
  }

  [[nodiscard]] std::vector<std::string_view> missing(const CsvJob& job) const {
    std::vector<std::string_view> absent;
    for (const CsvColumn& column : job.reads) {
      if (column.required && find(column) == kAbsent) absent.push_back(column.name);
    }
    return absent;
  }
};

/// The first row that names every required column, under any separator.
Header find_header(std::string_view top, const CsvJob& job) {
  std::optional<Header> found;
  std::vector<std::string_view> fewest_missing = Header().missing(job);
  for (const char separator : {',', ';', '\t'}) {
    CsvReader reader(separator);
    CsvRows rows;
    for (std::size_t at = 0, tried = 0; at <= top.size() && tried < kMaxTitleRows; at += 256) {
      reader.feed(top.substr(at, 256));
      if (at + 256 > top.size()) reader.feed("\n");
      reader.take(rows);
      for (const CsvRows::Row& row : rows.rows) {
        Header header = {separator, row.line, {}};
        for (std::size_t column = 0; column < row.cells; ++column)
          header.names.emplace_back(rows.cell(row, column));
        const std::vector<std::string_view> missing = header.missing(job);
        if (missing.size() < fewest_missing.size()) fewest_missing = missing;
        tried = missing.empty() ? kMaxTitleRows : tried + 1;
        if (missing.empty() && (!found || row.line < found->line)) found = std::move(header);
      }
    }
  }
  if (found) return *found;

  throw InputError(fmt::format("found no header row with a column named '{}', in columns parted by "
                               "commas, semicolons or tabs",
                               fmt::join(fewest_missing, "', '")),
                   {1, 0});
}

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
        reader_(header_.separator),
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
      append_cell(out, name, header_.separator);
      out += header_.separator;
    }
    out.back() = '\n';
    return out;
  }

  Supply take(Batch& batch) {
    batch.rows.clear();
    if (unread_.empty()) unread_ = read_block(0);
    if (unread_.empty()) {
      reader_.finish();
    } else {
      reader_.feed(unread_.substr(0, job_.batch_bytes));
    }
    reader_.take(batch.rows);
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
      if (row.line <= header_.line) continue;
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
  /// Appends to the first `kept` bytes of the block, and gives what was appended.
  std::string_view read_block(std::size_t kept) {
    const std::size_t room =
        std::min(kTopBytes - kept, std::max<std::size_t>(job_.batch_bytes, 4096));
    return {block_.data() + kept, input_.read({block_.data() + kept, room})};
  }

  Header read_header() {
    for (std::size_t size = 0;;) {
      const std::size_t more = read_block(size).size();
      unread_ = {block_.data(), size += more};
      const bool last_try = more == 0 || size == kTopBytes;
      try {
        return find_header(
            more == 0 ? unread_ : unread_.substr(0, unread_.find_last_of("\r\n") + 1), job_);
      } catch (const InputError&) {
        if (last_try) throw;
      }
    }
  }

  void check_width(const CsvRows& rows, const CsvRows::Row& row) const {
    for (std::size_t column = width_; column < row.cells; ++column) {
      if (trimmed(rows.cell(row, column)).empty()) continue;
      throw InputError(
          fmt::format(
              "found {}, but the header has {}: a cell with a {} in it needs quotes round it",
              counted(row.cells, "cell"), width_, in_quotes({&header_.separator, 1})),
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
        append_cell(batch.out, batch.rows.cell(row, column), header_.separator);
      }
      batch.out += header_.separator;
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
  std::string block_ = std::string(kTopBytes, '\0');
  std::string_view unread_;
  Header header_;
  CsvReader reader_;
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
