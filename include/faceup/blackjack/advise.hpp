#pragma once

#include <array>
#include <optional>
#include <vector>

#include "faceup/blackjack/action.hpp"
#include "faceup/blackjack/rules.hpp"
#include "faceup/blackjack/shoe.hpp"

namespace faceup::blackjack {

struct Situation {
  /// After a split, the card that was split comes first.
  std::vector<Card> hand;
  Card upcard = Card::ace;
  /// For a player who has seen it.
  std::optional<Card> hole = std::nullopt;
  bool after_split = false;
};

/// The chances of the dealer's final hands, if the dealer plays. They add up to 1.
struct DealerOdds {
  /// Of 17 to 21.
  std::array<double, 5> totals{};
  /// 0 once the dealer has peeked.
  double natural = 0;
  double bust = 0;
};

/// Per unit of the first bet.
struct ActionValue {
  Action action;
  double value;
};

struct Advice {
  Action best = Action::stand;
  /// The open actions. Under `peek` their values are given that the dealer has no natural.
  std::vector<ActionValue> values;
  DealerOdds dealer;
  /// Where it is offered: the value of insurance, per unit of its own stake.
  std::optional<double> insurance;
  /// Early surrender comes before the peek, so it is weighed against this: the value of playing on,
  /// the dealer's naturals included.
  std::optional<double> before_peek;
};

/// `shoe` still includes the situation's cards. Throws InputError for a hand that cannot occur, and
/// for a shoe so short that the round could run out of cards.
Advice advise(const Rules& rules, const Shoe& shoe, const Situation& situation);

}  // namespace faceup::blackjack
