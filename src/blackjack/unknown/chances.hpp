#pragma once

#include <array>
#include <span>
#include <vector>

#include "blackjack/unknown/dealer_draws.hpp"
#include "blackjack/unknown/hand_index.hpp"

namespace faceup::blackjack {

/// The chance that a shoe's next cards are some given cards in one given order.
///
/// That is a product of falling card counts over the falling size of the shoe. For a split, what is
/// wanted is a weighted sum of such chances, with more and more pair cards dealt as well. Only the
/// pair's factor and the divisor differ along that sum, so it is taken once, in `factors`.
///
/// From 49 cards with four fives and three eights, the chance of 5, 5, 8 is (4 × 3) × 3 over
/// 49 × 48 × 47. With no pair, `factors[3]` is 1 over that divisor and the caller supplies 4 × 3
/// × 3. With eights as the pair and weights {2, 0, ...}, `factors[1 * kSizes + 3]` is 2 × (3 × 2)
/// over 49 × 48 × 47 × 46, for one eight more, and the caller supplies only the fives' 4 × 3.
struct Chances {
  /// The most cards that a hand and the dealer draw together.
  static constexpr int kSizes = 21 + DealerDraws::kMaxCards + 1;
  static constexpr int kNoPair = kValues.size();
  /// Weights of the chances with 1, 2 and so on more pair cards.
  using Weights = std::array<int, 2 * kMaxSplitHands - 3>;

  explicit Chances(const Shoe& shoe);
  Chances(const Shoe& shoe, Card pair_card, const Weights& weights);

  [[nodiscard]] int place_of(const IndexedHand& cards) const {
    return cards.counts[pair] * kSizes + cards.hand.size();
  }

  std::array<double, kValues.size()> counts{};
  /// The pair's place in kValues.
  int pair = kNoPair;
  /// By pair cards, then by all cards. Times the other values' falling counts, it gives the chance.
  std::vector<double> factors;
};

}  // namespace faceup::blackjack
