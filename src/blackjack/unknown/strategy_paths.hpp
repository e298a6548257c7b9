#pragma once

#include <span>
#include <vector>

#include "blackjack/unknown/hand_values.hpp"

namespace faceup::blackjack {

/// Where the best play for each hand's own cards leads from some hands, with no further split. It
/// counts orders of cards, so it serves for any shoe that those cards could come from.
struct StrategyPaths {
  struct PathStart {
    HandId id;
    /// As it was dealt.
    Hand hand;
    double ways = 1;
  };

  struct PathStop {
    HandId id;
    double ways;
  };

  /// The starts are among `hands` that the player has. A hand that would hit with
  /// `most_cards`, which is more than a start has, is cut short. `values` must outlive this.
  StrategyPaths(const HandValues& its_values, std::span<const PathStart> starts, int hands,
                int most_cards = 21);

  /// What is put at risk under them.
  [[nodiscard]] double staked(const Chances& chances) const;

  /// Calls `visit(id, stakes)` for the hands that are stood on.
  template <class Visit>
  void each_stand(const Visit& visit) const {
    for (const PathStop& stop : stands) visit(stop.id, stop.ways);
    for (const PathStop& stop : doubled_stands) visit(stop.id, 2 * stop.ways);
  }

  const HandValues& values;
  /// Where a first stake is put down, and where a second.
  std::vector<PathStop> dealt;
  std::vector<PathStop> doubles;
  /// The hands that end without busting. One that comes of several doubles is there for each.
  std::vector<PathStop> stands;
  std::vector<PathStop> doubled_stands;
  /// Each is also in `dealt` with negative ways, which takes its stake out.
  std::vector<PathStart> cut_short;
};

struct WeightedPaths {
  const StrategyPaths& paths;
  const Chances& chances;
};

/// The profit of one or two sets of paths together, weighted by the chances of their starts. Those
/// differ in their weights alone.
double profit_of(std::span<const WeightedPaths> hands);

}  // namespace faceup::blackjack
