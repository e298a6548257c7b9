#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "faceup/blackjack/card.hpp"
#include "faceup/blackjack/rules.hpp"
#include "faceup/money.hpp"

namespace faceup::blackjack {

inline constexpr std::int64_t kMaxBet = 1'000'000'000'000;
/// The limit on cards times the maximum bet, which keeps every profit within 64 bits.
inline constexpr std::int64_t kMaxCardsTimesBet = 1'000'000'000'000'000;

/// The table's limits on a bet, which is a whole amount.
struct Bets {
  std::int64_t min = 1;
  std::int64_t max = 1;
};

/// Everything about a game of known order but the cards.
struct Table {
  Rules rules;
  Bets bets;
  /// A round starts only while more than this many cards remain.
  std::size_t cut = 0;
  /// If set, the player's stakes are limited to this plus the profit so far.
  std::optional<Money> bankroll = std::nullopt;
};

/// These throw InputError unless a shoe of that many cards can be played for exact amounts.
void validate(Bets bets, std::size_t cards);
void validate(const Table& table, std::size_t cards);

/// The largest total profit from a shoe whose order is known.
Money best_profit(const Table& table, std::span<const Card> order);

}  // namespace faceup::blackjack
