#pragma once

#include <array>
#include <span>

#include "blackjack/unknown/dealer_draws.hpp"
#include "blackjack/unknown/hand_index.hpp"

namespace faceup::blackjack {

/// The chance that a shoe's next cards are some given cards in one given order.
///
/// That is a product of falling card counts over the falling size of the shoe. For a split, what is
/// wanted is a weighted sum of such chances, with more and more pair cards dealt as well. Only the
/// pair's factor and the divisor differ along that sum, so it is taken once, in `table`.
struct Chances {
  /// The most cards that a hand and the dealer draw together.
  static constexpr int kSizes = 21 + DealerDraws::kMaxCards + 1;
  static constexpr int kNoPair = kValues.size();
  /// Weights of the chances with 1 to 5 more pair cards.
  using Weights = std::array<int, 5>;

  explicit Chances(const Shoe& shoe);
  Chances(const Shoe& shoe, Card pair_card, const Weights& weights);

  [[nodiscard]] int place_of(const IndexedHand& cards) const {
    return cards.counts[pair] * kSizes + cards.hand.size();
  }

  std::array<double, kValues.size()> counts{};
  /// The pair's place in kValues.
  int pair = kNoPair;
  /// By pair cards, then by all cards. Times the other values' falling counts, it gives the chance.
  std::array<double, kSizes * kSizes> table;
};

}  // namespace faceup::blackjack
