#include "contest/pinochle/case_splitter.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "contest/pinochle/case_reader.hpp"
#include "core/card_text.hpp"
#include "core/words.hpp"
#include "pinochle/pack.hpp"

namespace faceup::pinochle {
namespace {

constexpr std::size_t kBlockBytes = std::size_t{64} << 10;
constexpr std::size_t kMaxCaseBytes = std::size_t{1} << 20;

/// Where the last case starts, or 0. It reads the words of an ever longer tail.
std::size_t last_case(std::string_view text) {
  for (std::size_t tail = 64;; tail *= 8) {
    const bool whole = tail >= text.size();
    std::string_view rest = whole ? text : text.substr(text.size() - tail);
    // The first word may have lost its start, and the last its end.
    take_word(rest);
    std::size_t start = 0;
    for (std::string_view word = take_word(rest); !rest.empty(); word = take_word(rest)) {
      if (suit_named(word)) start = word.data() - text.data();
    }
    if (start != 0 || whole) return start;
  }
}

/// Whether the typist has finished the case that `tail` starts, rightly or wrongly.
bool is_complete(std::string_view tail, const Rules& rules) {
  if (!tail.ends_with('\n')) return false;
  CaseReader reader(tail, rules);
  try {
    reader.next();
  } catch (const InputError&) {
    return !reader.ran_out();
  }
  return true;
}

/// A row of headings is skipped like any title, so it must not promise another order.
void check_suit_order(std::string_view title, std::uint64_t line) {
  std::vector<Suit> named;
  for (std::string_view rest = title; !rest.empty();) {
    if (const std::optional<Suit> suit = suit_named(take_word(rest))) named.push_back(*suit);
  }
  if (named.size() < 2 || std::ranges::equal(named, kContestSuits)) return;
  throw InputError(formatted("found the headings {}, but a case is the trump, then diamonds, "
                             "clubs, spades and hearts: put the columns in that order",
                             in_quotes(title)),
                   {line, 1});
}

}  // namespace

Supply CaseSplitter::take(Buffer<char>& block) {
  block.truncate(0);
  block.append(carried_);
  carried_.clear();
  for (std::size_t wanted = kBlockBytes;; wanted = block.size() + kBlockBytes) {
    std::size_t got = read_more(block);
    while (got != 0 && block.size() < wanted && input_.ready()) got = read_more(block);
    if (got == 0) block.append(std::string_view("\n"));
    blank_titles(block);
    if (got == 0) return Supply::ended;

    const std::string_view text(block.data(), block.size());
    const bool full = block.size() >= wanted;
    const std::size_t cut = at_top_ ? 0 : last_case(text);
    if (!full && !at_top_ && is_complete(text.substr(cut), rules_)) return Supply::trickle;
    if (cut != 0) {
      carried_ = text.substr(cut);
      block.truncate(cut);
      return full ? Supply::plenty : Supply::trickle;
    }
    if (text.size() > kMaxCaseBytes) {
      throw InputError("with the blanks round it, this case is longer than the limit of " +
                           counted(kMaxCaseBytes, "byte"),
                       {1, 1});
    }
  }
}

std::size_t CaseSplitter::read_more(Buffer<char>& block) {
  const std::span<char> room = block.room(kBlockBytes);
  const std::size_t got = input_.read(room);
  block.commit(got);
  for (char *at = room.data(), *const end = at + got; at != end;) {
    if (!in_comment_) at = static_cast<char*>(std::memchr(at, '#', end - at));
    if (at == nullptr) break;
    char* const line_end = std::find_if(at, end, is_line_end);
    in_comment_ = line_end == end;
    std::fill(std::exchange(at, line_end), line_end, ' ');
  }
  return got;
}

void CaseSplitter::blank_titles(Buffer<char>& block) {
  std::string_view rest(block.data(), block.size());
  for (std::uint64_t number = 1; at_top_ && !rest.empty(); ++number) {
    const std::size_t start = block.size() - rest.size();
    const std::string_view line = take_line(rest);
    std::string_view words = line;
    const std::string_view first = take_word(words);
    if (first.empty()) continue;
    const bool whole = start + line.size() < block.size();
    if (!whole && line.size() < kBlockBytes / 2) return;
    // A label with nothing after it is a title too. Numbers such as a year are no ranks here.
    constexpr Pack kLetters = {"ATKQJN", kPack.expected};
    std::string_view labelled = line.substr(first.data() - line.data());
    labelled.remove_prefix(label_length(labelled, kPack));
    at_top_ = !suit_named(first) && !suit_named(take_word(labelled)) &&
              is_title(line, kLetters, {Notation::kNoSuits});
    if (!at_top_) return;
    check_suit_order(line, number);
    note_title(context_, number, line);
    std::fill_n(block.data() + start, line.size(), ' ');
  }
}

}  // namespace faceup::pinochle
