// Each byte has a code, and the sum of a word's codes is nearly a CountedWord: four bits for each
// rank's count, then the marks of the bytes that are no rank, then the length.

#include "contest/pinochle/word_counter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "contest/pinochle/case_reader.hpp"
#include "core/dispatch.hpp"
#include "pinochle/deck.hpp"
#include "pinochle/pack.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "contest/pinochle/word_counter.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace faceup::pinochle::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

bool has_vectors() { return false; }
std::size_t count_words(std::string_view /*text*/, const Rules& /*rules*/,
                        WordCounter::Scratch& /*scratch*/) {
  return 0;
}

#else

namespace hn = hwy::HWY_NAMESPACE;
using ByteTag = hn::CappedTag<std::uint8_t, 64>;
using WordTag = hn::Repartition<std::uint64_t, ByteTag>;

static_assert(std::endian::native == std::endian::little);
constexpr int kMarkShift = 8 * offsetof(CountedWord, mark);
constexpr int kLengthShift = 8 * offsetof(CountedWord, length);
constexpr std::uint8_t kDashMark = 8;
constexpr std::uint8_t kOtherMark = 255;

// A byte's kind is 0 for a separator, and fits a 16-entry table.
constexpr int kFirstRank = 1;
constexpr int kFirstSuit = kFirstRank + kRanks.size();
constexpr int kDash = kFirstSuit + kSuits.size();
constexpr int kOther = kDash + 1;

alignas(16) constexpr std::array<std::uint8_t, 128> kKindOfByte = [] {
  std::array<std::uint8_t, 128> kinds{};
  for (std::size_t byte = 0; byte < kinds.size(); ++byte) {
    const char letter = upper_case(static_cast<char>(byte));
    const int first = is_suit_letter(letter) ? kFirstSuit : kFirstRank;
    const int place = kPlaceOfLetter[letter];
    kinds[byte] = static_cast<std::uint8_t>(is_separator(letter) ? 0
                                            : place >= 0         ? first + place
                                            : letter == '-'      ? kDash
                                                                 : kOther);
  }
  return kinds;
}();

/// By kind: a byte of the code. The first three hold two ranks each, and the last the marks.
alignas(16) constexpr std::array<std::array<std::uint8_t, 16>, 4> kCodeBytes = [] {
  std::array<std::array<std::uint8_t, 16>, 4> bytes{};
  for (std::size_t rank = 0; rank < kRanks.size(); ++rank)
    bytes[rank / 2][kFirstRank + rank] = rank % 2 == 0 ? 1 : 16;
  for (std::size_t suit = 0; suit < kSuits.size(); ++suit)
    bytes[3][kFirstSuit + suit] = static_cast<std::uint8_t>(CountedWord::kSuitMark + suit);
  bytes[3][kDash] = kDashMark;
  bytes[3][kOther] = kOtherMark;
  return bytes;
}();

bool has_vectors() { return true; }

/// Stores each byte's kind, and a bit for each that is no separator.
HWY_INLINE void classify(std::string_view text, std::uint8_t* kinds, std::uint64_t* in_word) {
  const ByteTag bytes;
  for (std::size_t at = 0; at < text.size(); at += hn::Lanes(bytes)) {
    const auto letters = hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(&text[at]));
    const auto row = hn::ShiftRight<4>(letters);
    const auto column = hn::And(letters, hn::Set(bytes, 15));
    auto kind = hn::Set(bytes, kOther);
    for (const std::uint8_t each : std::array<std::uint8_t, 7>{0, 2, 3, 4, 5, 6, 7}) {
      kind = hn::IfThenElse(
          hn::Eq(row, hn::Set(bytes, each)),
          hn::TableLookupBytes(hn::LoadDup128(bytes, &kKindOfByte[16 * each]), column), kind);
    }
    hn::StoreU(kind, bytes, kinds + at);
    hn::StoreMaskBits(bytes, hn::Ne(kind, hn::Zero(bytes)),
                      reinterpret_cast<std::uint8_t*>(in_word) + at / 8);
  }
}

/// The bits of `here` that start a run of nine, which may go on into `next`.
HWY_INLINE std::uint64_t nine_in_a_row(std::uint64_t here, std::uint64_t next) {
  for (const int shift : {1, 2, 4, 1}) {
    here &= here >> shift | next << (64 - shift);
    next &= next >> shift;
  }
  return here;
}

/// Copies the first eight kinds of each word, and notes the longer ones. Gives the number of words.
HWY_INLINE std::size_t gather(const std::uint8_t* kinds, std::span<const std::uint64_t> in_word,
                              std::uint64_t* words,
                              std::vector<std::pair<std::size_t, std::size_t> >& long_words) {
  std::size_t count = 0;
  std::uint64_t before = 0;
  for (std::size_t block = 0; block + 1 < in_word.size(); ++block) {
    const std::uint64_t here = in_word[block];
    std::uint64_t starts = here & ~(here << 1 | before >> 63);
    before = here;

    for (std::uint64_t left = starts & nine_in_a_row(here, in_word[block + 1]); left != 0;
         left &= left - 1) {
      long_words.emplace_back(count + std::popcount(starts & ~left & (left - 1)),
                              64 * block + std::countr_zero(left));
    }
    std::uint64_t* word = words + count;
    count += std::popcount(starts);
    // A fixed number at a time, with some to spare, costs less than a mispredicted end.
    do {
      for (int i = 0; i < 18; ++i, starts &= starts - 1)
        std::memcpy(word++, kinds + 64 * block + std::countr_zero(starts), 8);
    } while (starts != 0);
  }
  return count;
}

/// Turns eight kinds into the sum of the codes before the first separator.
HWY_INLINE void sum_codes(std::span<std::uint64_t> words) {
  const ByteTag bytes;
  const WordTag lanes;
  for (std::size_t at = 0; at < words.size(); at += hn::Lanes(lanes)) {
    const auto all = hn::BitCast(bytes, hn::LoadU(lanes, &words[at]));
    const auto gaps = hn::BitCast(lanes, hn::VecFromMask(bytes, hn::Eq(all, hn::Zero(bytes))));
    const auto kept = hn::BitCast(bytes, hn::AndNot(gaps, hn::Sub(gaps, hn::Set(lanes, 1))));
    const auto sum = [&](std::size_t byte) HWY_ATTR {
      return hn::SumsOf8(
          hn::TableLookupBytes(hn::LoadDup128(bytes, kCodeBytes[byte].data()), hn::And(all, kept)));
    };
    const auto counts = hn::Or(sum(0), hn::Or(hn::ShiftLeft<8>(sum(1)), hn::ShiftLeft<16>(sum(2))));
    const auto length = hn::SumsOf8(hn::And(kept, hn::Set(bytes, 1)));
    hn::StoreU(hn::Or(counts, hn::Or(hn::ShiftLeft<kMarkShift>(sum(3)),
                                     hn::ShiftLeft<kLengthShift>(length))),
               lanes, &words[at]);
  }
}

/// Turns counts into holdings, and marks those that the deck cannot supply. The compiler makes
/// vector code of this.
HWY_INLINE void check_counts(std::span<std::uint64_t> words, const Rules& rules) {
  constexpr std::uint64_t kEveryRank = 0x111111;
  constexpr std::uint64_t kLength = std::uint64_t{1} << kLengthShift;
  constexpr std::uint64_t kLoneDash = kLength + (std::uint64_t{kDashMark} << kMarkShift);
  // Adding this carries into a count's top bit if the deck has too few of that card.
  std::uint64_t headroom = 0;
  for (const Rank rank : kRanks)
    headroom |= (7U - copies_in_deck(rules, rank)) << 4 * static_cast<int>(rank);
  for (std::uint64_t& word : words) {
    // At a length of 16 a count may have overflowed.
    const std::uint64_t too_many = (word | (word + headroom)) & (8 * kEveryRank | 16 * kLength);
    const std::uint64_t counted = (word >> kMarkShift | (too_many != 0 ? kOtherMark : 0))
                                      << kMarkShift |
                                  Holding::from_counts(static_cast<std::uint32_t>(word)).tallies();
    word = word == kLoneDash ? 0 : counted;
  }
}

std::size_t count_words(std::string_view text, const Rules& rules, WordCounter::Scratch& scratch) {
  const std::size_t blocks = text.size() / 64 + 1;
  std::uint8_t* const kinds = scratch.kinds.room(64 * blocks).data();
  const std::span in_word = scratch.in_word.room(blocks + 1);
  std::uint64_t* const words = scratch.words.room(text.size() / 2).data();
  std::ranges::fill(in_word.last(2), 0);
  classify(text, kinds, in_word.data());
  in_word[blocks - 1] &= (std::uint64_t{1} << text.size() % 64) - 1;

  scratch.long_words.clear();
  const std::size_t count = gather(kinds, in_word, words, scratch.long_words);
  // The second eight bytes of a long word go through as a word of their own, and are then added.
  std::size_t end = count;
  for (const auto& [word, start] : scratch.long_words)
    std::memcpy(&words[end++], kinds + start + 8, 8);
  sum_codes({words, end});
  for (std::size_t extra = count; const auto& [word, start] : scratch.long_words)
    words[word] += words[extra++];
  check_counts({words, count}, rules);
  return count;
}

#endif

}  // namespace
}  // namespace faceup::pinochle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace faceup::pinochle {

bool WordCounter::available() { return FACEUP_DISPATCH(has_vectors)(); }

std::size_t WordCounter::count(std::string_view text, const Rules& rules) {
  return FACEUP_DISPATCH(count_words)(text, rules, scratch_);
}

}  // namespace faceup::pinochle
#endif
