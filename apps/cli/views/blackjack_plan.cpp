#include "command.hpp"
#include "io/output.hpp"
#include "round_table.hpp"

namespace faceup::cli::blackjack_plan {

using namespace blackjack;

void show(const Request& request, const Context& context) {
  const api::Sitting sitting(request, context);
  const bool as_line = request.flag("as_line");
  RoundTable rounds;
  const auto print_round = [&](const PlayedRound& round) {
    if (as_line) return print_line(written(round.bet, round.actions));
    rounds.add(round);
  };
  const Plan best = plan_by_round(sitting.table, sitting.cards, print_round, context);
  if (as_line) return;
  rounds.print();
  print_outcome(best);
  print_sitting(sitting);
}

}  // namespace faceup::cli::blackjack_plan
