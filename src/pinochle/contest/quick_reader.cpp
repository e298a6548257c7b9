#include "pinochle/contest/quick_reader.hpp"

#include <algorithm>
#include <array>

#include "pinochle/contest/case_reader.hpp"
#include "pinochle/marks.hpp"

namespace faceup::pinochle {
namespace {

// Each byte has a code, and the sum of a word's codes says all there is to know about the word:
//
//   bits 0-23   four bits for each rank's count    bits 32-39  letters that are no rank: 1 for a
//   bits 24-31  the suit that a letter names                   suit, 2 for anything else
//                                                  bits 40-63  the length
//
// A field can only overflow in a word of 16 bytes or more, which the length then shows.
constexpr int kSuitShift = 24;
constexpr std::uint64_t kNoRank = std::uint64_t{1} << 32;
constexpr std::uint64_t kByte = std::uint64_t{1} << 40;
constexpr std::uint64_t kCounts = 0xFFFFFF;
constexpr std::uint64_t kEveryRank = 0x111111;

constexpr std::array<std::uint64_t, 256> kCodes = [] {
  std::array<std::uint64_t, 256> codes{};
  for (int byte = 0; byte < 256; ++byte) {
    const char letter = upper_case(static_cast<char>(byte));
    std::uint64_t& code = codes[byte];
    if (is_separator(letter)) continue;
    code = kByte;
    if (byte >= 128 || kPlaceOfLetter[letter] < 0) {
      code += 2 * kNoRank;
    } else if (std::string_view("CDHS").find(letter) != std::string_view::npos) {
      code += kNoRank + (static_cast<std::uint64_t>(suit_of(letter)) << kSuitShift);
    } else {
      code += std::uint64_t{1} << 4 * kPlaceOfLetter[letter];
    }
  }
  return codes;
}();

/// How far, in bytes, each byte moves the place where sums are stored.
constexpr std::array<std::uint64_t, 256> kSteps = [] {
  std::array<std::uint64_t, 256> steps{};
  for (int byte = 0; byte < 256; ++byte)
    steps[byte] = kCodes[byte] == 0 ? sizeof(std::uint64_t) : 0;
  return steps;
}();

}  // namespace

std::size_t QuickReader::sum_words(std::string_view text) {
  // A stretch at a time, so that the sums stay in the first-level cache.
  constexpr std::size_t kStretch = 2048;
  std::array<std::uint64_t, kStretch + 1> at_gaps;
  words_.resize(std::max(words_.size(), text.size() / 2 + 2));
  std::uint64_t* word = words_.data();
  std::uint64_t sum = 0;
  std::uint64_t before = 0;
  for (std::size_t from = 0; from < text.size(); from += kStretch) {
    // The running sum is stored at every byte, and the place moves on at a separator.
    auto* place = reinterpret_cast<std::byte*>(at_gaps.data());
#pragma GCC unroll 8
    for (const char byte : text.substr(from, kStretch)) {
      *reinterpret_cast<std::uint64_t*>(place) = sum += kCodes[static_cast<unsigned char>(byte)];
      place += kSteps[static_cast<unsigned char>(byte)];
    }
#pragma GCC unroll 4
    for (const std::uint64_t after :
         std::span(at_gaps.data(), reinterpret_cast<std::uint64_t*>(place))) {
      *word = after - before;
      word += after != before ? 1 : 0;
      before = after;
    }
  }
  return word - words_.data();
}

bool QuickReader::read(std::string_view text, const Rules& rules, std::vector<ContestCase>& cases) {
  const std::size_t words = sum_words(text);
  if (words % 5 != 0) return false;

  // Adding this carries into a count's top bit if the deck has too few of that card.
  const std::uint64_t headroom =
      (7 - rules.copies) * kEveryRank +
      (rules.nines ? 0 : rules.copies << 4 * static_cast<int>(Rank::nine));
  constexpr std::uint64_t kNotInSuit = ~(15 * kByte | (kCounts - 8 * kEveryRank));
  constexpr std::uint64_t kTrumpBits = std::uint64_t{3} << kSuitShift;
  const std::uint64_t hand_size = rules.hand_size;
  std::uint64_t faults = 0;
  std::uint64_t odd_sizes = 0;
  const std::uint64_t* word = words_.data();
  cases.resize(words / 5);
  for (ContestCase& read : cases) {
    const std::uint64_t trump = *word++;
    faults |= (trump & ~kTrumpBits) ^ (kByte + kNoRank);
    read.trump = static_cast<Trump>(trump >> kSuitShift & 3);
    std::array<std::uint32_t, 4> counts;
    std::uint64_t all = 0;
    for (const Suit suit : kContestSuits) {
      const std::uint64_t cards = *word++;
      faults |= (cards | (cards + headroom)) & kNotInSuit;
      all += cards;
      counts[static_cast<int>(suit)] = static_cast<std::uint32_t>(cards);
    }
    odd_sizes |= all / kByte ^ hand_size;
    for (const Suit suit : kSuits)
      read.hand[suit] = Holding::from_counts(counts[static_cast<int>(suit)]);
  }
  all_full_ = odd_sizes == 0;
  return faults == 0;
}

}  // namespace faceup::pinochle
