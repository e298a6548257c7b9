#pragma once

#include <array>
#include <optional>
#include <vector>

#include "blackjack/unknown/strategy_paths.hpp"

namespace faceup::blackjack {

/// The split hands that have yet to get a second card, and how often they may still be split.
struct Waiting {
  int hands = 2;
  int splits = 0;
};

/// One order in which second cards can fall, up to where no more splitting is possible.
struct SecondCards {
  /// How many were pair cards, and how many were others, each of which completes a hand.
  int pairs = 0;
  int others = 0;
  /// The hands that then keep any card.
  int free = 0;

  /// Adds the weights of `times` such cases, in which `own` of the others are in the hands being
  /// valued. `partners` is the pair's own cards that are not.
  void weigh(Chances::PairWeights& weights, int times, int own, int partners) const;
};

std::vector<SecondCards> second_cards(Waiting waiting);

/// The hands that come of splitting a pair. Each takes the action that is best for the same cards
/// unsplit, and is split again while it may be: the strategy that analysts call CDZ-.
class Split {
 public:
  /// What a hand's second card is.
  enum class Second : std::uint8_t { other, pair, any };

  /// `values` must outlive this.
  Split(const HandValues& values, Card card) : values_(values), card_(card) {}

  /// That many hands, of `in_all` that the player has.
  [[nodiscard]] Waiting waiting(int hands, int in_all) const;

  /// Some waiting hands, by their second cards.
  struct Weighted {
    /// Of the hands that get no pair card, or of all hands if none may be split.
    Chances usual;
    /// Otherwise, of those that get one once no more splitting is possible.
    std::optional<Chances> paired;

    [[nodiscard]] Second usual_second() const { return paired ? Second::other : Second::any; }
  };

  /// Those hands when they draw from `shoe` less two pair cards, weighted by the chance of dealing
  /// those two.
  [[nodiscard]] Weighted hands(Waiting waiting, const Shoe& shoe) const;

  double value(const Weighted& hands);

  /// The hands of two cards that can be dealt.
  [[nodiscard]] std::vector<StrategyPaths::PathStart> starts(Second second) const;
  const StrategyPaths& paths(Second second);

 private:
  const HandValues& values_;
  Card card_;
  std::array<std::optional<StrategyPaths>, 3> paths_;
};

}  // namespace faceup::blackjack
