#include "pinochle/contest/case_splitter.hpp"

#include <algorithm>

#include "core/card_text.hpp"
#include "pinochle/contest/case_reader.hpp"
#include "pinochle/marks.hpp"

namespace faceup::pinochle {
namespace {

constexpr std::size_t kBlockBytes = std::size_t{64} << 10;
// Past this with no new case in sight, the text goes to the reader as it is, to be refused.
constexpr std::size_t kMaxCaseBytes = std::size_t{1} << 20;

/// Where the last case starts, or 0.
std::size_t last_case(std::string_view text) {
  for (std::size_t at = text.size(); at-- > 1;) {
    const std::string_view rest = text.substr(at);
    const bool like_suit =
        std::string_view("CDHS").find(upper_case(text[at])) != std::string_view::npos ||
        rest.starts_with(std::string_view("♠").substr(0, 2));
    if (like_suit && is_separator(text[at - 1])) return at;
  }
  return 0;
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

}  // namespace

Supply CaseSplitter::take(Buffer<char>& block) {
  block.truncate(0);
  block.append(carried_);
  carried_.clear();
  for (std::size_t wanted = kBlockBytes;; wanted = block.size() + kBlockBytes) {
    std::size_t got = 0;
    do {
      got = input_.read(block.room(kBlockBytes));
      block.commit(got);
    } while (got != 0 && block.size() < wanted && input_.ready());
    if (got == 0) block.append(std::string_view("\n"));
    blank_titles(block);
    if (got == 0) return Supply::ended;

    const std::string_view text(block.data(), block.size());
    const bool full = block.size() >= wanted;
    std::size_t cut = at_top_ ? 0 : last_case(text);
    if (!full && is_complete(text.substr(cut), rules_)) return Supply::trickle;
    if (cut == 0 && text.size() > kMaxCaseBytes) {
      if (!is_separator(text.back())) block.append(std::string_view(" "));
      return Supply::trickle;
    }
    if (cut != 0) {
      carried_ = text.substr(cut);
      block.truncate(cut);
      return full ? Supply::plenty : Supply::trickle;
    }
  }
}

void CaseSplitter::blank_titles(Buffer<char>& block) {
  std::string_view rest(block.data(), block.size());
  while (at_top_ && !rest.empty()) {
    const std::size_t start = block.size() - rest.size();
    const std::string_view line = take_line(rest);
    const std::string_view words(std::ranges::find_if_not(line, is_separator), line.end());
    if (words.empty()) continue;
    const bool whole = start + line.size() < block.size();
    if (!whole && line.size() < kBlockBytes / 2) return;
    at_top_ =
        is_title(line) && !suit_named({words.begin(), std::ranges::find_if(words, is_separator)});
    if (at_top_) std::fill_n(block.data() + start, line.size(), ' ');
  }
}

}  // namespace faceup::pinochle
