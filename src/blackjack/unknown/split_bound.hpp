#pragma once

#include <span>

#include "blackjack/unknown/strategy_paths.hpp"

namespace faceup::blackjack {

/// What is known of a profit without working it all out.
struct ProfitBound {
  /// The profit is near this as a rule.
  double likely = 0;
  /// It is never more than this above that.
  double slack = 0;
};

/// A bound on the profit of split hands, found without playing them out.
class SplitBound {
 public:
  /// `split` is for a shoe of that many cards.
  SplitBound(const Chances& split, int cards);

  /// For hands that are staked and played on from `starts`, which all have the same number of
  /// cards. `chances` has the factors of `split`, and the shoe of `values`.
  [[nodiscard]] ProfitBound on(const HandValues& values, const Chances& chances,
                               std::span<const StrategyPaths::PathStart> starts) const;

 private:
  /// By the cards that one hand and the dealer take: the most that the split multiplies the chance
  /// of up to so many by.
  std::array<double, Chances::kSizes - 21> ratios_{};
};

}  // namespace faceup::blackjack
