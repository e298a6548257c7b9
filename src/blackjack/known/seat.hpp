#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>

#include "faceup/blackjack/round.hpp"
#include "faceup/blackjack/table.hpp"

namespace faceup::blackjack {

/// Where the player is between two rounds.
struct Seat {
  std::size_t next_card = 0;
  Money profit = {};

  [[nodiscard]] Seat after(const Round& round, std::int64_t bet) const {
    return {next_card + round.cards_used(), profit + round.profit_per_unit() * bet};
  }
};

/// The largest bet with which the player covers that many half bets. It may be below the minimum.
inline std::int64_t top_bet(const Table& table, Seat seat, int half_bets) {
  if (!table.bankroll) return table.bets.max;
  return std::min(table.bets.max, (*table.bankroll + seat.profit).hundredths() / (50 * half_bets));
}

/// The bets open at a seat, if a round can start there.
inline std::optional<Bets> open_bets(const Table& table, std::span<const Card> shoe, Seat seat) {
  const Bets bets = {table.bets.min, top_bet(table, seat, 2)};
  if (shoe.size() - seat.next_card <= table.cut || bets.max < bets.min) return std::nullopt;
  return bets;
}

/// The round dealt at a seat, offering what the player can cover at that bet.
inline Round deal_round(const Table& table, std::span<const Card> shoe, Seat seat,
                        std::int64_t bet) {
  std::int64_t cover = kMaxHalfBets;
  if (table.bankroll && bet > 0) {
    cover = std::min(cover, (*table.bankroll + seat.profit).hundredths() / (50 * bet));
  }
  return {table.rules, shoe.subspan(seat.next_card), static_cast<int>(cover)};
}

}  // namespace faceup::blackjack
