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

}  // namespace

bool QuickReader::read(std::string_view text, const Rules& rules, std::vector<ContestCase>& cases) {
  // The running sum is stored at every byte, and the place moves on where a word ends.
  sums_.resize(std::max(sums_.size(), text.size() / 2 + 2));
  std::uint64_t* end = sums_.data() + 1;
  std::uint64_t sum = 0;
  bool in_word = false;
#pragma GCC unroll 8
  for (const char byte : text) {
    const std::uint64_t code = kCodes[static_cast<unsigned char>(byte)];
    *end = sum += code;
    end += static_cast<int>(in_word > (code != 0));
    in_word = code != 0;
  }
  const std::size_t words = end - sums_.data() - 1;
  if (words % 5 != 0) return false;

  // Adding this carries into a count's top bit if the deck has too few of that card.
  const std::uint64_t headroom =
      (7 - rules.copies) * kEveryRank +
      (rules.nines ? 0 : rules.copies << 4 * static_cast<int>(Rank::nine));
  constexpr std::uint64_t kNotInSuit = ~(15 * kByte | (kCounts - 8 * kEveryRank));
  constexpr std::uint64_t kTrumpBits = std::uint64_t{3} << kSuitShift;
  std::uint64_t faults = 0;
  const std::uint64_t* word = sums_.data();
  cases.resize(words / 5);
  for (ContestCase& read : cases) {
    const std::uint64_t trump = word[1] - word[0];
    faults |= (trump & ~kTrumpBits) ^ (kByte + kNoRank);
    read.trump = static_cast<Trump>(trump >> kSuitShift & 3);
    ++word;
    for (const Suit suit : kContestSuits) {
      const std::uint64_t cards = word[1] - word[0];
      faults |= (cards | (cards + headroom)) & kNotInSuit;
      read.hand[suit] = Holding::from_counts(static_cast<std::uint32_t>(cards));
      ++word;
    }
  }
  return faults == 0;
}

}  // namespace faceup::pinochle
