#pragma once

// What the marks of written cards mean in pinochle.

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/card_text.hpp"
#include "faceup/pinochle/hand.hpp"

namespace faceup::pinochle {

inline constexpr std::string_view kExpectedRank = "a pinochle rank (A, T or 10, K, Q, J, 9 or N)";

/// Each rank's place in kRanks and each suit's in kSuits, by letter; -1 for other letters.
inline constexpr std::array<int, 128> kPlaceOfLetter = [] {
  std::array<int, 128> places{};
  places.fill(-1);
  for (const Rank rank : kRanks) places[letter_of(rank)] = static_cast<int>(rank);
  for (const Suit suit : kSuits) places[letter_of(suit)] = static_cast<int>(suit);
  places['N'] = places['9'];
  return places;
}();

constexpr Suit suit_of(char letter) { return static_cast<Suit>(kPlaceOfLetter[letter]); }

constexpr std::optional<Rank> rank_of(Mark mark) {
  if (mark.kind != Mark::Kind::rank || kPlaceOfLetter[mark.letter] < 0) return std::nullopt;
  return static_cast<Rank>(kPlaceOfLetter[mark.letter]);
}

/// The suit that a letter, symbol or word names.
std::optional<Suit> suit_named(std::string_view word);

constexpr int copies_in_deck(const Rules& rules, Rank rank) {
  return rank == Rank::nine && !rules.nines ? 0 : rules.copies;
}

/// Why the deck cannot supply one more of a card than it has.
std::string one_too_many(const Rules& rules, Card card);

/// Adds a card that was written at that offset, unless the deck has no more of it.
inline void add_written(Hand& hand, Card card, const Rules& rules, const CardScanner& scanner,
                        std::size_t offset) {
  const int held = hand.count(card);
  if (held == copies_in_deck(rules, card.rank))
    throw scanner.error_at(offset, one_too_many(rules, card));
  hand[card.suit] = hand[card.suit].with(card.rank, held + 1);
}

}  // namespace faceup::pinochle
