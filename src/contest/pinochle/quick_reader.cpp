#include "contest/pinochle/quick_reader.hpp"

#include "contest/pinochle/case_reader.hpp"

namespace faceup::pinochle {

bool QuickReader::read(std::string_view text, const Rules& rules, std::vector<ContestCase>& cases) {
  if (!WordCounter::available()) return false;
  const std::size_t words = words_.count(text, rules);
  if (words % 5 != 0) return false;

  const int hand_size = rules.hand_size;
  unsigned faults = 0;
  int odd_sizes = 0;
  cases.resize(words / 5);
  for (std::size_t at = 0; ContestCase & read : cases) {
    const CountedWord trump = words_[at++];
    const unsigned suit_named = trump.mark - CountedWord::kSuitMark;
    faults |= suit_named / 4 | (trump.length - 1U);
    int size = 0;
    for (const Suit suit : kContestSuits) {
      const CountedWord word = words_[at++];
      faults |= word.mark;
      size += word.length;
      read.hand[suit] = word.cards;
    }
    odd_sizes |= size - hand_size;
    read.trump = static_cast<Trump>(suit_named % 4);
  }
  all_full_ = odd_sizes == 0;
  return faults == 0;
}

}  // namespace faceup::pinochle
