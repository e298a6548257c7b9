#pragma once

#include <array>
#include <span>
#include <vector>

#include "blackjack/unknown/dealer_draws.hpp"

namespace faceup::blackjack {

/// The cards of one hand, or of two together.
struct Held {
  Counts counts;
  int size = 0;

  static Held in(HandId id) { return {all_hands()[id].counts, all_hands()[id].hand.size()}; }
};

/// The chance that a shoe's next cards are some given cards in one given order.
///
/// That is a product of falling card counts over the falling size of the shoe. For a split, what is
/// wanted is a weighted sum of such chances, with more and more pair cards dealt as well. Only the
/// pair's factor and the divisor differ along that sum, so it is taken once, in `factors`.
///
/// From 49 cards with four fives and three eights, the chance of 5, 5, 8 is (4 × 3) × 3 over
/// 49 × 48 × 47. With eights as the pair and weights {1}, `factors[1 * kSizes + 3]` is 3 over that
/// divisor, and `product` gives the fives' 4 × 3. With weights {0, 2}, for twice the chance with
/// one eight more, the factor is 2 × (3 × 2) over 49 × 48 × 47 × 46.
struct Chances {
  /// The most cards that two hands and the dealer draw together.
  static constexpr int kSizes = 2 * 21 + DealerDraws::kMaxCards + 1;
  /// Weights of the chances with 0, 1 and so on more pair cards.
  using PairWeights = std::array<int, 2 * kMaxSplitHands - 2>;

  /// The plain chance. Aces stand for the pair, as hands differ in them most.
  explicit Chances(const Shoe& shoe) : Chances(shoe, Card::ace, {1}) {}
  /// For cards that are held in up to `hands` hands: 1 or 2.
  Chances(const Shoe& shoe, Card pair_card, const PairWeights& weights, int hands = 1);

  /// Changes to a shoe of the same size and with as many pair cards, which has the same `factors`.
  void take_others_from(const Shoe& shoe);

  [[nodiscard]] int place_of(Held held) const { return held.counts[pair] * kSizes + held.size; }

  /// The falling counts of the cards that are no pair cards.
  [[nodiscard]] double product(Counts held) const {
    double product = 1;
    for (int value = 0; value < std::ssize(kValues); ++value)
      product *= falling[value][held[value]];
    return product;
  }
  [[nodiscard]] double of(Held held) const {
    return product(held.counts) * factors[place_of(held)];
  }

  /// The chance that the dealer then takes one of these draws, before it is multiplied by
  /// `product`. None may be of more than one card.
  [[nodiscard]] double followed_by(Held held, std::span<const DealerDraws::DrawnSet> draws) const;

  std::array<double, kValues.size()> counts{};
  /// The pair's place in kValues.
  int pair;
  /// By pair cards, then by all cards.
  std::vector<double> factors;
  /// By value, then by as many cards as can be held.
  std::array<std::array<double, 2 * 21 + 1>, kValues.size()> falling;

 private:
  int hands_;
};

inline double Chances::followed_by(Held held, std::span<const DealerDraws::DrawnSet> draws) const {
  double sum = 0;
  for (const DealerDraws::DrawnSet& draw : draws) {
    const double factor = factors[place_of(held) + place_of({draw.counts, draw.size})];
    const int value = index_of(draw.lowest);
    sum += draw.size == 0 || value == pair ? factor : factor * (counts[value] - held.counts[value]);
  }
  return sum;
}

}  // namespace faceup::blackjack
