#include "command.hpp"
#include "core/words.hpp"
#include "io/output.hpp"
#include "round_table.hpp"

namespace faceup::cli::blackjack_judge {

using namespace blackjack;

void show(const Request& request, const Context& context) {
  const auto print_profits = [](std::span<const Money> profits) {
    std::string lines;
    for (const Money profit : profits) lines.append(to_string(profit)).push_back('\n');
    print(lines);
    flush();
  };
  std::uint64_t number = 0;
  const auto print_plans = [&](std::span<const ExplainedCase> cases) {
    for (const auto& [cards, bets, plan] : cases) {
      if (number != 0) print_line();
      print_line(formatted("Case {}: {}, bets from {} to {}", ++number, counted(cards, "card"),
                           bets.min, bets.max));
      RoundTable rounds;
      for (const PlayedRound& round : plan.rounds) rounds.add(round);
      rounds.print();
      print_outcome(plan);
    }
    flush();
  };
  api::blackjack_judge::answer(request, context, print_profits, print_plans);
}

}  // namespace faceup::cli::blackjack_judge
