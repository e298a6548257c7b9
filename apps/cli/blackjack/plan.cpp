#include "blackjack/round_table.hpp"
#include "blackjack/table_options.hpp"
#include "faceup/report/known_order.hpp"
#include "io/output.hpp"
#include "rule_options.hpp"

namespace faceup::cli {
namespace {

using namespace blackjack;

void run(const Arguments& arguments) {
  arguments.refuse_both("--as-line", "--json");
  const Table table = table_of(arguments);
  const Plan best = plan(table, ordered_shoe_of(arguments));
  if (arguments.json()) {
    print_json_line([&] { report::write_json(table, best, print); });
  } else if (arguments.has("--as-line")) {
    for (const PlayedRound& round : best.rounds) print_line(written(round.bet, round.actions));
  } else {
    print_plan(best);
    print_rules(describe(table.rules));
  }
}

}  // namespace

Command plan_command() {
  return {"plan", "The best bets and play for a shoe whose order is known",
          "faceup blackjack deal --seed 7 | faceup blackjack plan --min-bet 5 --max-bet 100",
          table_options({{"--as-line", "", "Print the plan as a line file, which review reads"}}),
          run};
}

}  // namespace faceup::cli
