#pragma once

#include "blackjack/unknown/hand_values.hpp"

namespace faceup::blackjack {

/// All that is to be said of a hand, or of several together. Like HandValues, it is weighted by
/// the chance of the hand.
struct Valuation {
  Valuation() = default;
  /// With no card known to come.
  Valuation(const HandValues& values, HandId id, Hand hand, int hands = 1)
      : Valuation(values, id, hand, hands, values.choices(id, hand, hands)) {}
  Valuation(const HandValues& values, HandId id, Hand hand, int hands, const Choices& its_choices);

  void add(const Valuation& other, double times);

  /// The best of the choices but those left out, with the peek and any insurance still to come.
  [[nodiscard]] double before_offers(ActionSet leaving_out = {}) const {
    return choices.best(chance, leaving_out).value - lost_to_peek + insurance_gain;
  }

  double chance = 0;
  /// The bets that the peek takes, and the chance that the round goes on after it.
  double lost_to_peek = 0;
  double in_play = 0;
  /// Per unit of its own stake.
  double insurance = 0;
  /// What insuring adds to `choices` where that is worth doing.
  double insurance_gain = 0;
  bool includes_insurance = false;
  Choices choices;
};

}  // namespace faceup::blackjack
