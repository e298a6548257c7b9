#pragma once

#include <optional>
#include <vector>

#include "blackjack/unknown/split.hpp"
#include "blackjack/unknown/split_bound.hpp"

namespace faceup::blackjack {

/// The split of a first hand. Its weights serve for all shoes of one size and with as many pair
/// cards, and so against all upcards but the pair's own.
class FirstSplit {
 public:
  FirstSplit(const HandValues& values, Card card);

  /// Takes the shoe of `values`, if the weights serve for it. The rules must be the same.
  bool moves_to(const HandValues& values);

  /// A bound on `value`. Hands are followed only until they would hit with that many cards, which
  /// is two or more: fewer are cheaper, and more come closer.
  [[nodiscard]] ProfitBound bound(const HandValues& values, int cards) const;
  /// The value, unless a bound shows that it is less than `least`.
  [[nodiscard]] std::optional<double> value(const HandValues& values, double least) const;

 private:
  Card card_;
  int shoe_size_;
  Split::Weighted hands_;
  SplitBound usual_;
  std::optional<SplitBound> paired_;
};

/// It keeps each pair's latest FirstSplit, and so serves for one set of rules.
class FirstSplits {
 public:
  /// The choices for a first hand, without a split that a bound shows cannot be best.
  Choices choices(const HandValues& values, HandId id, Hand hand);

 private:
  std::vector<std::optional<FirstSplit>> kept_{kValues.size()};
};

}  // namespace faceup::blackjack
