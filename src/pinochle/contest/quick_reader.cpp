#include "pinochle/contest/quick_reader.hpp"

#include <array>

#include "pinochle/contest/case_reader.hpp"

namespace faceup::pinochle {

bool QuickReader::read(std::string_view text, const Rules& rules, std::vector<ContestCase>& cases) {
  constexpr std::uint64_t kByte = std::uint64_t{1} << WordSums::kLengthShift;
  constexpr std::uint64_t kMark = std::uint64_t{1} << WordSums::kMarkShift;
  constexpr std::uint64_t kEveryRank = 0x111111;
  constexpr std::uint64_t kDash = kByte + WordSums::kDashMark * kMark;
  // A count of 8 or more, a mark, or a length of 16, where a count may have overflowed.
  constexpr std::uint64_t kNotInSuit = ~(15 * kByte | 7 * kEveryRank);

  if (!WordSums::available()) return false;
  const std::span<const std::uint64_t> words = word_sums_.of(text);
  if (words.size() % 5 != 0) return false;

  // Adding this carries into a count's top bit if the deck has too few of that card.
  const std::uint64_t headroom =
      (7 - rules.copies) * kEveryRank +
      (rules.nines ? 0 : rules.copies << 4 * static_cast<int>(Rank::nine));
  const std::uint64_t hand_size = rules.hand_size;
  std::uint64_t trump_faults = 0;
  std::uint64_t suit_bits = 0;
  std::uint64_t odd_sizes = 0;
  const std::uint64_t* word = words.data();
  cases.resize(words.size() / 5);
  for (ContestCase& read : cases) {
    const std::uint64_t trump = *word++ - (kByte + WordSums::kSuitMark * kMark);
    trump_faults |= trump;
    read.trump = static_cast<Trump>(trump / kMark % 4);
    std::array<std::uint32_t, 4> counts;
    std::uint64_t all = 0;
    for (const Suit suit : kContestSuits) {
      std::uint64_t cards = *word++;
      if (cards == kDash) cards = 0;
      suit_bits |= cards | (cards + headroom);
      all += cards;
      counts[static_cast<int>(suit)] = static_cast<std::uint32_t>(cards);
    }
    odd_sizes |= all / kByte ^ hand_size;
    std::array<Holding, 4> suits;
    for (std::size_t suit = 0; suit < suits.size(); ++suit)
      suits[suit] = Holding::from_counts(counts[suit]);
    read.hand = std::bit_cast<Hand>(suits);
  }
  all_full_ = odd_sizes == 0;
  return (trump_faults & ~(3 * kMark)) == 0 && (suit_bits & kNotInSuit) == 0;
}

}  // namespace faceup::pinochle
