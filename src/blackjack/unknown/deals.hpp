#pragma once

#include "blackjack/unknown/hand_values.hpp"

namespace faceup::blackjack {

/// Calls `visit(cards, id, orders)` for each pair of values that can be dealt, the higher first.
template <class Visit>
void each_deal(const HandValues& values, const Visit& visit) {
  for (const Card high : kValues) {
    for (const Card low : std::span(kValues).first(value_of(high))) {
      const HandId id = id_of(high, low);
      if (values.product(id) > 0) visit(std::array{high, low}, id, high == low ? 1 : 2);
    }
  }
}

}  // namespace faceup::blackjack
