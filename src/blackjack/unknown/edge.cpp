#include "faceup/blackjack/edge.hpp"

#include <cmath>

#include "blackjack/unknown/deals.hpp"
#include "faceup/parallel.hpp"

namespace faceup::blackjack {
namespace {

double share_of_upcard(const Rules& rules, const Shoe& shoe, Card upcard) {
  if (shoe.count(upcard) == 0) return 0;
  const HandValues values(rules, DealerDraws::to(rules, upcard), shoe.without(upcard));
  double sum = 0;
  each_deal(values, [&](std::array<Card, 2> cards, HandId id, int orders) {
    const Hand hand(cards);
    const double lost = is_natural(rules, hand) ? 0 : values.lost_to_peek(id);
    sum += orders * (values.choices(id, hand).best(values.chance(id)).value - lost);
  });
  return sum * shoe.count(upcard) / shoe.size();
}

/// Gives `solve` of each of kValues, spread over threads.
template <class Solve>
auto for_each_value(int threads, const Solve& solve) {
  std::array<decltype(solve(Card::ace)), kValues.size()> results{};
  std::size_t next = 0;
  run_in_order<std::size_t>(
      {.take =
           [&](std::size_t& index) {
             index = next++;
             return next < kValues.size() ? Supply::plenty : Supply::ended;
           },
       .work = [&](std::size_t index) { results[index] = solve(kValues[index]); },
       .deliver = [](std::size_t) {}},
      threads);
  return results;
}

}  // namespace

double edge(const Rules& rules, const Shoe& shoe, int threads) {
  validate(rules);
  check_round_fits(rules, shoe, rules.split_hands);
  double sum = 0;
  for (const double share :
       for_each_value(threads, [&](Card upcard) { return share_of_upcard(rules, shoe, upcard); })) {
    sum += share;
  }
  // An even game is 0, not a rounding error with a sign.
  return std::abs(sum) < kRounding ? 0 : sum;
}

RemovalEffects removal_effects(const Rules& rules, const Shoe& shoe, int threads) {
  const double whole = edge(rules, shoe, threads);
  return for_each_value(threads, [&](Card card) -> std::optional<double> {
    if (shoe.count(card) == 0) return std::nullopt;
    return edge(rules, shoe.without(card)) - whole;
  });
}

}  // namespace faceup::blackjack
