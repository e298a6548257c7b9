#include "pinochle/contest/case_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pinochle/marks.hpp"

namespace faceup::pinochle {
namespace {

/// The "1." or "2)" that numbers a case in the contest's own statement.
bool is_label(std::string_view word) {
  return word.size() > 1 && (word.ends_with('.') || word.ends_with(')')) &&
         std::all_of(word.begin(), word.end() - 1, is_digit);
}

}  // namespace

std::optional<ContestCase> CaseReader::next() {
  std::string_view trump = next_word();
  while (is_label(trump)) trump = next_word();
  if (trump.empty()) return std::nullopt;
  const std::optional<Suit> trump_suit = suit_named(trump);
  if (!trump_suit) {
    throw error_at(trump,
                   fmt::format("found {}, expected the trump: D, C, S or H", in_quotes(trump)));
  }

  ContestCase read = {.hand = {}, .trump = as_trump(*trump_suit)};
  for (const Suit suit : kContestSuits) {
    const std::size_t before = at_;
    const std::string_view word = next_word();
    ran_out_ = word.empty();
    if (word.empty() || is_label(word) || suit_named(word)) {
      throw error_at(text_.substr(before),
                     fmt::format("the {} are missing: a case is the trump, then diamonds, clubs, "
                                 "spades and hearts, with - for an empty suit",
                                 name_of(as_trump(suit))));
    }
    if (word != "-") read_suit(word, suit, read.hand);
  }
  check_case_ends(trump);
  return read;
}

std::string_view CaseReader::next_word() {
  const auto gap = [&] { return is_separator(text_[at_]) ? 1 : blank_length(text_.substr(at_)); };
  while (at_ < text_.size() && gap() != 0) at_ += gap();
  const std::size_t start = at_;
  while (at_ < text_.size() && gap() == 0) ++at_;
  return text_.substr(start, at_ - start);
}

void CaseReader::read_suit(std::string_view word, Suit suit, Hand& hand) const {
  CardScanner scanner(word);
  try {
    for (Mark mark = scanner.next(); mark.kind != Mark::Kind::end; mark = scanner.next()) {
      const std::optional<Rank> rank = rank_of(mark);
      if (!rank) throw scanner.unexpected(kExpectedRank);
      add_written(hand, {*rank, suit}, rules_, scanner, scanner.offset());
    }
  } catch (const InputError& error) {
    throw error_at(word.substr(scanner.offset()), error.reason());
  }
}

// A fifth group means that a suit was typed with a gap in it, and the score would be wrong. Only a
// case on a line of its own is safe from what follows that line.
void CaseReader::check_case_ends(std::string_view trump) {
  const std::size_t end = at_;
  const std::string_view word = next_word();
  at_ = end;
  if (word.empty() || word.find_first_not_of("AKQJTN9akqjtn10-") != std::string_view::npos) return;
  const auto has_line_end = [&](std::size_t from, std::size_t to) {
    return std::ranges::any_of(text_.substr(from, to - from), is_line_end);
  };
  if (!has_line_end(offset_of(trump), end) && has_line_end(end, offset_of(word))) return;
  throw error_at(
      word,
      fmt::format("found {} after the four suits, expected the next case's trump: D, C, S or H",
                  in_quotes(word)));
}

InputError CaseReader::error_at(std::string_view word, const std::string& reason) const {
  return InputError(reason, position_after(text_.substr(0, offset_of(word))));
}

}  // namespace faceup::pinochle
