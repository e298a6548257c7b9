#pragma once

// What the deck holds.

#include <string>

#include "faceup/pinochle/hand.hpp"

namespace faceup::pinochle {

constexpr int copies_in_deck(const Rules& rules, Rank rank) {
  return rank == Rank::nine && !rules.nines ? 0 : rules.copies;
}

/// Adds a card, unless the hand has all that the deck has of it.
[[nodiscard]] constexpr bool add_from_deck(Hand& hand, Card card, const Rules& rules) {
  const int held = hand.count(card);
  if (held == copies_in_deck(rules, card.rank)) return false;
  hand[card.suit] = hand[card.suit].with(card.rank, held + 1);
  return true;
}

/// Why the deck cannot supply one more of a card than it has.
std::string one_too_many(const Rules& rules, Card card);

}  // namespace faceup::pinochle
