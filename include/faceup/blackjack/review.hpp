#pragma once

#include <optional>
#include <span>
#include <vector>

#include "faceup/blackjack/line.hpp"
#include "faceup/blackjack/plan.hpp"

namespace faceup::blackjack {

struct ReviewedRound {
  PlayedRound played;
  /// The best final profit within reach before the round, less the best after it.
  Money cost;
  /// Where there is a cost: what was best. Empty then means that leaving was best.
  std::optional<PlayedRound> better;
};

struct Review {
  Money profit;
  Money best_profit;
  /// What the best play would still make from where the line stops.
  Money unplayed;
  std::vector<ReviewedRound> rounds;
  /// The bets open to a further round, if one can start.
  std::optional<Bets> next_bets;
};

/// Replays a line. Throws InputError for an illegal bet or action, naming the legal ones, and for a
/// bankroll that stays thin through many mistakes in a long run of cards with nothing to win.
Review review(const Table& table, std::span<const Card> order, const Line& line,
              const Context& context = {});

struct RoundInPlay {
  PlayedRound so_far;
  /// Empty if the round is over.
  ActionSet choices;
  /// The hand that the choices are about.
  int active = 0;
};

/// For playing a shoe live: the state of the line's last round, which may be unfinished. An offer
/// of insurance or early surrender in that round stays open until it is taken or declined.
RoundInPlay round_in_play(const Table& table, std::span<const Card> order, const Line& line);

}  // namespace faceup::blackjack
