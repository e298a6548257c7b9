#include "faceup/blackjack/judge.hpp"

#include <fmt/format.h>

#include "blackjack/round_table.hpp"
#include "command.hpp"
#include "faceup/report/known_order.hpp"
#include "faceup/words.hpp"
#include "io/input_file.hpp"
#include "io/output.hpp"
#include "rule_options.hpp"

namespace faceup::cli {
namespace {

using namespace blackjack;

void print_profits(std::span<const Money> profits) {
  std::string lines;
  for (const Money profit : profits) lines.append(to_string(profit)).push_back('\n');
  print(lines);
  flush();
}

void print_explanations(Input& input, const Rules& rules, int threads) {
  std::uint64_t number = 0;
  explain(input, rules, threads, [&](std::span<const ExplainedCase> cases) {
    for (const auto& [cards, bets, plan] : cases) {
      if (number != 0) print_line();
      print_line(fmt::format("Case {}: {}, bets from {} to {}", ++number, counted(cards, "card"),
                             bets.min, bets.max));
      print_plan(plan);
    }
    flush();
  });
}

void run(const Arguments& arguments) {
  const Rules rules = blackjack_rules(arguments, "contest");
  const bool explains = arguments.has("--explain");
  const int threads = arguments.threads();
  InputFile(arguments.text("FILE")).stream([&](Input& input) {
    if (arguments.json()) {
      print_json_line([&] { report::write_judge_json(input, rules, explains, threads, print); });
    } else if (explains) {
      print_explanations(input, rules, threads);
    } else {
      judge(input, rules, threads, print_profits);
    }
  });
}

}  // namespace

Command blackjack_judge_command() {
  return {"judge",
          "The contest problem: the best profit from each deck",
          "echo 1 12 5 100 T9T95T6T9K8J | faceup blackjack judge --explain",
          {{"FILE", "",
            "The number of cases, then for each: cards, minimum bet, maximum bet and the deck"},
           {"--explain", "", "Show each round's bet, cards and actions"}},
          run};
}

}  // namespace faceup::cli
