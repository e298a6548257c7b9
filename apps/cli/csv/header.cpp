#include "csv/header.hpp"

#include <algorithm>
#include <array>

#include "core/card_text.hpp"
#include "core/numbers.hpp"
#include "core/words.hpp"

namespace faceup::cli {
namespace {

using api::Field;

/// "Min. bet:" and "min_bet" are both "minbet".
std::string bare(std::string_view name) {
  std::string letters = lower_case(without_zero_cents(name.substr(0, 200)));
  std::erase_if(letters, [](char c) { return !is_letter(c) && !is_digit(c); });
  return letters;
}

const Field& field_of(const api::Request& request, const api::Batch::Column& column) {
  return *std::ranges::find(request.command().fields, column.field, &Field::name);
}

std::string_view heading_of(const api::Batch::Column& column) {
  return column.heading.empty() ? column.field : column.heading;
}

}  // namespace

CsvHeader::CsvHeader(CsvReader& reader, const api::Request& request, const Context& context) {
  constexpr std::size_t kMaxTitleRows = 30;
  std::vector<std::string> fewest_missing = find_sources(request);
  std::vector<std::pair<std::uint64_t, std::string>> titles;
  CsvRows rows;
  while (titles.size() <= kMaxTitleRows) {
    const CsvReader::Place start = reader.place();
    // A row that is empty under one separator is so under all.
    for (const char each : {'\t', ';', ','}) {
      reader.go_back(start);
      rows.clear();
      separator = each;
      if (!reader.read_row(each, rows)) break;
      const CsvRows::Row& row = rows.rows.front();
      line = row.line;
      names.resize(row.cells);
      for (std::size_t column = 0; column < row.cells; ++column)
        names[column] = rows.cell(row, column);
      const std::vector<std::string> missing = find_sources(request);
      if (missing.size() < fewest_missing.size()) fewest_missing = missing;
      // One column alone reads the same under each, and is then taken to be parted by commas.
      const bool holds_separators = std::ranges::any_of(sources, [&](const Source& source) {
        return names[source.places.front()].find_first_of("\t;,") != std::string::npos;
      });
      if (!missing.empty() || holds_separators || (names.size() == 1 && each != ',')) continue;
      refuse_twins(request);
      refuse_near_misses(request);
      for (const auto& [number, title] : titles) {
        if (number < line && !bare(title).empty()) note_title(context, number, title);
      }
      return;
    }
    if (rows.rows.empty()) break;
    titles.emplace_back(line, joined(names, ","));
  }
  throw InputError(formatted("found no header row with a column named '{}', in columns parted by "
                             "commas, semicolons or tabs",
                             joined(fewest_missing, "', '")),
                   {1, 0});
}

std::size_t CsvHeader::place_of(std::string_view name) const {
  const auto found = std::ranges::find(names, bare(name), bare);
  return found != names.end() ? found - names.begin() : kAbsent;
}

std::size_t CsvHeader::place_of_any(std::initializer_list<std::string_view> spellings) const {
  for (const std::string_view ending : {"", "s", "es", "suit", "card", "cards"}) {
    for (const std::string_view spelling : spellings) {
      if (const std::size_t place = place_of(std::string(spelling).append(ending));
          place != kAbsent)
        return place;
    }
  }
  return kAbsent;
}

std::vector<std::string> CsvHeader::find_sources(const api::Request& request) {
  sources.clear();
  std::vector<std::string> missing;
  for (const api::Batch::Column& column : request.command().batch.reads) {
    const Field& field = field_of(request, column);
    const bool required = column.required && !request.has(field.name);
    if (field.type == Field::Type::counts) {
      find_counts(field, required, missing);
    } else if (const std::size_t place = place_of_any({heading_of(column), field.name});
               place != kAbsent) {
      sources.push_back({&field, {place}});
    } else if (required) {
      missing.emplace_back(heading_of(column));
    }
  }
  return missing;
}

void CsvHeader::find_counts(const Field& field, bool required, std::vector<std::string>& missing) {
  constexpr std::string_view kLetters = "A23456789TJQK";
  constexpr std::array<std::string_view, 13> kNames = {"ace",  "two",   "three", "four", "five",
                                                       "six",  "seven", "eight", "nine", "ten",
                                                       "jack", "queen", "king"};
  constexpr std::size_t kTen = 9;
  Source counts = {&field, {}};
  std::vector<std::string> lacking;
  for (std::size_t rank = 0; rank < kNames.size(); ++rank) {
    const std::string_view letter = kLetters.substr(rank, 1);
    const std::size_t place = place_of_any({letter, kNames[rank], rank == kTen ? "10" : letter});
    if (place != kAbsent) counts.places.push_back(place);
    if (place == kAbsent) lacking.emplace_back(letter);
  }
  // The pictures come all three or not at all, or else in one column.
  if (lacking.size() >= 3 && lacking[lacking.size() - 3] == "J") lacking.resize(lacking.size() - 3);
  if (const std::size_t place = place_of_any({"jqk", "face", "picture"}); place != kAbsent)
    counts.places.push_back(place);
  if (lacking.empty()) {
    sources.push_back(counts);
  } else if (required || counts.places.size() > 3) {
    missing.insert(missing.end(), lacking.begin(), lacking.end());
  }
}

void CsvHeader::refuse_twins(const api::Request& request) const {
  std::vector<std::size_t> used;
  for (const Source& source : sources)
    used.insert(used.end(), source.places.begin(), source.places.end());
  for (const api::Batch::Result& result : request.command().batch.writes)
    used.push_back(place_of(result.name));
  for (const std::size_t place : used) {
    if (place != kAbsent && std::ranges::count(names, bare(names[place]), bare) > 1)
      throw InputError("two columns are named " + in_quotes(names[place]), {line, 0});
  }
}

void CsvHeader::refuse_near_misses(const api::Request& request) const {
  for (const api::Batch::Column& column : request.command().batch.reads) {
    const Field& field = field_of(request, column);
    if (field.type == Field::Type::counts ||
        std::ranges::count(sources, &field, &Source::field) != 0)
      continue;
    const std::string wanted = bare(heading_of(column));
    for (const std::string& name : names) {
      const std::string typed = bare(name);
      const bool misspelt =
          edit_distance(typed, wanted) == 1 || std::ranges::is_permutation(typed, wanted);
      if (wanted.size() < 4 || !(misspelt || typed.starts_with(wanted) || typed.ends_with(wanted)))
        continue;
      throw InputError(
          formatted("the column {} looks like '{}': name it so, or else quite differently",
                    in_quotes(name), heading_of(column)),
          {line, 0});
    }
  }
}

}  // namespace faceup::cli
