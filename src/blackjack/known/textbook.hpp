#pragma once

#include "faceup/blackjack/round.hpp"

namespace faceup::blackjack {

/// What an ordinary player who cannot see ahead would choose. It only breaks ties between equally
/// good lines, so it is the common shoe-game chart whatever the rules.
inline Action textbook_action(const Round& round) {
  const ActionSet open = round.choices();
  if (open.has(Action::decline)) return Action::decline;

  const Hand hand = round.spots()[round.active()].hand;
  const int total = hand.total();
  const int up = round.upcard() == Card::ace ? 11 : value_of(round.upcard());
  if (open.has(Action::split)) {
    const int pair = hand.low() / 2;
    const bool small = pair == 2 || pair == 3 || pair == 6 || pair == 7;
    if (pair == 1 || pair == 8 || (small && up <= 7) || (pair == 9 && up <= 9 && up != 7)) {
      return Action::split;
    }
  }
  if (open.has(Action::double_down)) {
    const bool good = hand.soft()
                          ? total <= 18 && up >= 5 && up <= 6
                          : (total == 9 && up <= 6) || (total >= 10 && total <= 11 && up < total);
    if (good) return Action::double_down;
  }
  const int stand_from = hand.soft() ? (up >= 9 ? 19 : 18) : up >= 7 ? 17 : up >= 4 ? 12 : 13;
  return total < stand_from && open.has(Action::hit) ? Action::hit : Action::stand;
}

}  // namespace faceup::blackjack
