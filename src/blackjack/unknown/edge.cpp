#include "faceup/blackjack/edge.hpp"

#include <cmath>

#include "blackjack/unknown/deals.hpp"
#include "core/parallel.hpp"

namespace faceup::blackjack {
namespace {

double share_of_upcard(const Rules& rules, const Shoe& shoe, Card upcard) {
  if (shoe.count(upcard) == 0) return 0;
  const HandValues values(rules, {&upcard, 1}, shoe.without(upcard));
  double sum = 0;
  each_deal(values, [&](std::array<Card, 2> cards, HandId id, int orders) {
    const Hand hand(cards);
    const double lost = is_natural(rules, hand) ? 0 : values.lost_to_peek(id);
    sum += orders * (values.choices(id, hand).best(values.chance(id)).value - lost +
                     values.insurance_gain(id));
  });
  return sum * shoe.count(upcard) / shoe.size();
}

/// Gives `solve` of each of kValues, spread over threads.
template <class Solve>
auto for_each_value(const Context& context, const Solve& solve) {
  std::array<decltype(solve(Card::ace)), kValues.size()> results{};
  std::size_t next = 0;
  run_in_order<std::size_t>(
      {.take =
           [&](std::size_t& index) {
             index = next++;
             return next < kValues.size() ? Supply::plenty : Supply::ended;
           },
       .work = [&](std::size_t index) { results[index] = solve(kValues[index]); },
       .deliver =
           [&](std::size_t index) {
             context.step(static_cast<double>(index + 1), kValues.size());
           }},
      context.threads);
  return results;
}

}  // namespace

double edge(const Rules& rules, const Shoe& shoe, const Context& context) {
  validate(rules);
  check_round_fits(rules, shoe, rules.split_hands);
  double sum = 0;
  for (const double share :
       for_each_value(context, [&](Card upcard) { return share_of_upcard(rules, shoe, upcard); })) {
    sum += share;
  }
  // An even game is 0, not a rounding error with a sign.
  return std::abs(sum) < kRounding ? 0 : sum;
}

RemovalEffects removal_effects(const Rules& rules, const Shoe& shoe, const Context& context,
                               std::optional<double> whole) {
  const double before = whole ? *whole : edge(rules, shoe, context.threads);
  return for_each_value(context, [&](Card card) -> std::optional<double> {
    if (shoe.count(card) == 0) return std::nullopt;
    return edge(rules, shoe.without(card)) - before;
  });
}

}  // namespace faceup::blackjack
