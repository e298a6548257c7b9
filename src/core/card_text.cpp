#include "core/card_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "faceup/words.hpp"

namespace faceup {

namespace {

/// One stray letter among cards is a typing mistake, unless the word is capitalised like prose.
bool is_prose(std::string_view word) {
  constexpr std::array<std::string_view, 13> kRankNames = {"ace",  "two",   "three", "four", "five",
                                                           "six",  "seven", "eight", "nine", "ten",
                                                           "jack", "queen", "king"};
  const std::string lower = lower_case(word);
  if (word.size() < 3 || std::ranges::count(kRankNames, lower) != 0) return false;
  const auto strays = std::ranges::count_if(lower, [](char c) {
    return std::string_view("akqjtncdhs").find(c) == std::string_view::npos;
  });
  const bool capitalised = word.front() != lower.front() && word.substr(1) == lower.substr(1);
  return strays >= (capitalised ? 1 : 2);
}

}  // namespace

bool is_title(std::string_view line) {
  constexpr std::size_t kMaxTitleBytes = 1000;
  if (line.size() > kMaxTitleBytes) return false;
  bool first = true;
  for (; !line.empty(); first = false) {
    const auto start = std::ranges::find_if(line, is_letter);
    const std::string_view word(start, std::find_if_not(start, line.end(), is_letter));
    if (first && (std::any_of(line.begin(), start, is_digit) || !is_prose(word))) return false;
    if (word.size() >= 2 && word.find_first_not_of("AKQJTN") == std::string_view::npos)
      return false;
    line = {word.end(), line.end()};
  }
  return !first;
}

Mark CardScanner::next_longer() {
  using enum Mark::Kind;
  constexpr std::array<std::pair<std::string_view, Mark>, 14> kSpellings = {{
      {"10", {rank, 'T'}},
      {"♣", {suit, 'C'}},
      {"♧", {suit, 'C'}},
      {"♦", {suit, 'D'}},
      {"♢", {suit, 'D'}},
      {"♥", {suit, 'H'}},
      {"♡", {suit, 'H'}},
      {"❤", {suit, 'H'}},
      {"♠", {suit, 'S'}},
      {"♤", {suit, 'S'}},
      {"“", {gap}},
      {"”", {gap}},
      {"‘", {gap}},
      {"’", {gap}},
  }};
  constexpr std::string_view kEmojiStyle = "\uFE0F";
  constexpr std::string_view kTextStyle = "\uFE0E";

  const std::string_view rest = text_.substr(offset_);
  for (const auto& [spelling, mark] : kSpellings) {
    if (!rest.starts_with(spelling)) continue;
    end_ += spelling.size();
    // A style selector belongs to the symbol before it, and must not part it from its rank.
    const std::string_view after = text_.substr(end_);
    if (after.starts_with(kEmojiStyle) || after.starts_with(kTextStyle)) end_ += kEmojiStyle.size();
    return mark;
  }
  // The first letter of "spades" has been given as the suit already.
  for (const std::string_view name : {"clubs", "diamonds", "hearts", "spades"}) {
    if (offset_ == 0 || lower_case(text_.substr(offset_ - 1, name.size())) != name) continue;
    end_ += name.size() - 1;
    return next();
  }
  if (rest.front() == '#') {
    end_ += std::ranges::find_if(rest, is_line_end) - rest.begin();
    return {gap};
  }
  if (rest.front() == '1') {
    throw error_at(offset_, "a lone '1' could be an ace or a ten: write A, or T or 10");
  }
  end_ += first_character(rest).size();
  return {blank_length(rest) != 0 ? gap : other};
}

InputError CardScanner::error_at(std::size_t offset, const std::string& reason) const {
  return InputError(reason, position_after(text_.substr(0, offset), start_));
}

InputError CardScanner::unexpected(std::string_view expected) const {
  const std::string found =
      offset_ == text_.size() ? "the end" : in_quotes(text_.substr(offset_, end_ - offset_));
  return error_at(offset_, fmt::format("found {}, expected {}", found, expected));
}

}  // namespace faceup
