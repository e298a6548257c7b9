#include "faceup/blackjack/edge.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "blackjack/unknown/first_splits.hpp"
#include "blackjack/unknown/openings.hpp"
#include "core/pieces.hpp"

namespace faceup::blackjack {
namespace {

double value_against(const Openings& openings, const DealerStart& start, FirstSplits& splits) {
  const HandValues values = openings.values_against(start);
  std::optional<Expectimax> search;
  if (!openings.later().empty())
    search.emplace(values, start.shown, openings.hole_among(), openings.later());
  double sum = 0;
  for (const auto& [id, hand, chance, pool] : openings.hands_against(start)) {
    const Valuation valuation =
        search ? search->valuation(id, hand, 1, pool)
               : Valuation(values, id, hand, 1, splits.choices(values, id, hand));
    sum += chance * valuation.before_offers() / (search ? 1 : values.dealt(id));
  }
  return sum;
}

}  // namespace

double edge_with(const Glimpse& glimpse, const Rules& rules, const Shoe& shoe,
                 const Context& context) {
  const Openings openings(rules, shoe, glimpse);
  check_splits_in_reach(openings.later(), openings.splits());
  const auto starts = openings.starts();
  const auto share_of = [&, splits = FirstSplits()](std::size_t at) mutable {
    return starts[at].chance * value_against(openings, starts[at], splits);
  };
  const std::vector<double> shares = all_pieces(starts.size(), context, share_of);
  const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
  // An even game is 0, not a rounding error with a sign.
  return std::abs(sum) < kRounding ? 0 : sum;
}

double edge(const Rules& rules, const Shoe& shoe, const Context& context) {
  return edge_with({}, rules, shoe, context);
}

RemovalEffects removal_effects_with(const Glimpse& glimpse, const Rules& rules, const Shoe& shoe,
                                    const Context& context, std::optional<double> whole) {
  const Openings openings(rules, shoe, glimpse);
  check_splits_in_reach(openings.later(), openings.splits() * static_cast<int>(kValues.size() + 1));
  const double before = whole ? *whole : edge_with(glimpse, rules, shoe, without_progress(context));
  const Shoe pool = pool_of(shoe, glimpse.next);
  const auto effect_of = [&](std::size_t at) -> std::optional<double> {
    if (pool.count(kValues[at]) == 0 ||
        chance_of_ranges(glimpse.next, pool.without(kValues[at])) == 0)
      return std::nullopt;
    return edge_with(glimpse, rules, shoe.without(kValues[at])) - before;
  };
  RemovalEffects effects;
  std::ranges::copy(all_pieces(kValues.size(), context, effect_of), effects.begin());
  return effects;
}

RemovalEffects removal_effects(const Rules& rules, const Shoe& shoe, const Context& context,
                               std::optional<double> whole) {
  return removal_effects_with({}, rules, shoe, context, whole);
}

}  // namespace faceup::blackjack
