#pragma once

// The dynamic program of Sweep for many decks at once, one in each lane of a vector. It knows only
// the contest's rules. It is a fast path beside Sweep, and the tests hold the two equal.

#include <cstddef>
#include <span>

#include "faceup/blackjack/table.hpp"

namespace faceup::blackjack {

/// The preset "contest".
inline constexpr Rules kContestRules = {.natural_pays = std::nullopt, .hit_21 = true};

/// A deck to be played, and where its best profit goes.
struct BatchedDeck {
  std::span<const Card> cards;
  Bets bets;
  Money* profit = nullptr;
};

/// The widest vector plays this many decks, and the others a divisor of it.
inline constexpr std::size_t kMaxDecksPerBatch = 32;

/// How many decks are played at once under those rules on this processor: 1 if lanes cannot be
/// used.
std::size_t decks_per_batch(const Rules& rules);

/// Fills in the best profit of every deck. Those that no lane can take are left to Sweep.
void best_profits(const Rules& rules, std::span<const BatchedDeck> decks);

}  // namespace faceup::blackjack
