#include "blackjack/unknown/strategy_paths.hpp"

namespace faceup::blackjack {
namespace {

/// The ways to each hand.
struct Ways {
  Ways() { of[kEmptyHand] = 0; }

  /// A new hand starts from the empty one, which saves a branch.
  void add(HandId id, double more) {
    of[id] = of[static_cast<HandId>(id * int{!reached.add(id)})] + more;
  }

  HandSet reached;
  ByHand of;
};

}  // namespace

StrategyPaths::StrategyPaths(const HandValues& its_values, std::span<const PathStart> starts,
                             int hands, int most_cards)
    : values(its_values) {
  const auto indexed = all_hands();
  dealt.reserve(starts.size());
  doubles.reserve(starts.size());
  stands.reserve(kHands / 4);
  doubled_stands.reserve(starts.size() * kValues.size());
  Ways after_hit;
  const auto take = [&](Action action, PathStop stop) {
    if (action == Action::stand) return stands.push_back(stop);
    const auto drawn = std::span(indexed[stop.id].with).first(indexed[stop.id].hits());
    if (action == Action::hit) {
      for (const HandId next : drawn) after_hit.add(next, stop.ways);
      return;
    }
    doubles.push_back(stop);
    for (const HandId next : drawn) {
      if (values.product(next) > 0) doubled_stands.push_back({next, stop.ways});
    }
  };
  for (const auto& [id, hand, ways] : starts) {
    if (values.product(id) == 0) continue;
    dealt.push_back({id, ways});
    take(values.best_draw(id, hand, hands), {id, ways});
  }
  // A hand comes before those that it can become, so all the ways to it are counted by its turn.
  const std::span<const Action> later = values.later_draws(hands);
  after_hit.reached.drain([&](HandId id) {
    if (values.product(id) == 0) return;
    const double ways = after_hit.of[id];
    if (later[id] != Action::hit || indexed[id].hand.size() < most_cards)
      return take(later[id], {id, ways});
    cut_short.push_back({id, indexed[id].hand, ways});
    dealt.push_back({id, -ways});
  });
}

double StrategyPaths::staked(const Chances& chances) const {
  double sum = 0;
  for (const std::vector<PathStop>* stops : {&dealt, &doubles}) {
    for (const auto& [id, ways] : *stops)
      sum += ways * chances.product(all_hands()[id].counts) * values.at_risk(chances, id);
  }
  return sum;
}

double profit_of(std::span<const WeightedPaths> hands) {
  std::array<ByHand, 2> returns;
  std::vector<StandingHands> lists;
  for (const auto& [paths, chances] : hands) {
    std::vector<HandId>& ids =
        lists.emplace_back(StandingHands{chances, {}, returns[lists.size()]}).ids;
    ids.reserve(paths.stands.size() + paths.doubled_stands.size());
    paths.each_stand([&](HandId id, double) { ids.push_back(id); });
  }
  hands.front().paths.values.find_returns(lists);

  const auto indexed = all_hands();
  double profit = 0;
  for (std::size_t at = 0; at < hands.size(); ++at) {
    const Chances& chances = hands[at].chances;
    hands[at].paths.each_stand([&](HandId id, double stakes) {
      profit += stakes * returns[at][id] * chances.product(indexed[id].counts);
    });
    profit -= hands[at].paths.staked(chances);
  }
  return profit;
}

}  // namespace faceup::blackjack
