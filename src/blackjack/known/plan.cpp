#include "faceup/blackjack/plan.hpp"

#include <fmt/format.h>

#include "blackjack/known/outlook.hpp"
#include "blackjack/known/planner.hpp"
#include "faceup/words.hpp"

namespace faceup::blackjack {

std::string_view name_of(Result result) {
  constexpr std::array<std::string_view, 7> kNames = {"none", "win",     "push",     "lose",
                                                      "bust", "natural", "surrender"};
  return kNames[static_cast<int>(result)];
}

void check_plan_size(std::size_t cards) {
  if (cards > kMaxPlanCards) {
    throw InputError(fmt::format("found {}, but rounds are listed for at most {}",
                                 counted(cards, "card"), with_commas(kMaxPlanCards)));
  }
}

Plan make_plan(const Table& table, std::span<const Card> shoe) {
  Outlook outlook(table, shoe);
  Plan best;
  Seat seat;
  while (std::optional<PlayedRound> round = outlook.best_round(seat)) {
    seat = {round->first_card + round->cards_used, round->running_profit};
    best.rounds.push_back(std::move(*round));
  }
  best.profit = seat.profit;
  best.leaves = open_bets(table, shoe, seat).has_value();
  return best;
}

Plan plan(const Table& table, std::span<const Card> shoe) {
  check_plan_size(shoe.size());
  validate(table, shoe.size());
  return make_plan(table, shoe);
}

}  // namespace faceup::blackjack
