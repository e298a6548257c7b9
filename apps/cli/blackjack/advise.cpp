#include <fmt/format.h>

#include <algorithm>

#include "blackjack/shoe_options.hpp"
#include "faceup/blackjack/hand.hpp"
#include "faceup/report/unknown_order.hpp"
#include "io/output.hpp"
#include "io/text_table.hpp"
#include "rule_options.hpp"

namespace faceup::cli {
namespace {

using namespace blackjack;

void print_dealer(const DealerOdds& odds) {
  TextTable table("lrrrrrrr");
  const bool natural = odds.natural > 0;
  table.heading({"Dealer ends on", "17", "18", "19", "20", "21", natural ? "natural" : "", "bust"});
  table.row({"", percent(odds.totals[0]), percent(odds.totals[1]), percent(odds.totals[2]),
             percent(odds.totals[3]), percent(odds.totals[4]), natural ? percent(odds.natural) : "",
             percent(odds.bust)});
  table.print();
}

void print_advice(const Situation& situation, Advice advice) {
  const Hand hand(situation.hand);
  print_line(fmt::format("{} ({} {}) against {}{}: {}", to_string(situation.hand, ","),
                         hand.soft() ? "soft" : "hard", hand.total(), letter_of(situation.upcard),
                         situation.hole ? fmt::format(",{}", letter_of(*situation.hole)) : "",
                         styled(Style::bold, name_of(advice.best))));
  print_line();
  std::ranges::stable_sort(advice.values, std::greater(), &ActionValue::value);
  TextTable table("lr");
  table.heading({"Action", "Value per unit bet"});
  for (const auto& [action, value] : advice.values) {
    const Style style = action == advice.best ? Style::green : Style::plain;
    table.row({{name_of(action), style}, {fmt::format("{:+.6f}", value), style}});
  }
  table.print();
  if (advice.before_peek) {
    print_line(
        fmt::format("Early surrender comes before the peek, when playing on is worth {:+.6f}.",
                    *advice.before_peek));
  }
  if (advice.insurance) {
    print_line(fmt::format("{} insurance: it is worth {:+.6f} of its stake.",
                           *advice.insurance > 0 ? "Take" : "Decline", *advice.insurance));
  }
  print_line();
  print_dealer(advice.dealer);
  print_line();
}

void run(const Arguments& arguments) {
  const Rules rules = blackjack_rules(arguments);
  const Shoe shoe = shoe_of(arguments, rules);
  const Situation situation = {.hand = cards_of(arguments, "--hand"),
                               .upcard = arguments.parsed("--up", parse_card).value_or(Card::ace),
                               .hole = arguments.parsed("--hole", parse_card),
                               .after_split = arguments.has("--after-split")};
  const Advice advice = advise(rules, shoe, situation);
  if (arguments.json()) return print_line(report::to_json(rules, shoe, situation, advice));
  print_advice(situation, advice);
  print_shoe_and_rules(shoe, rules);
}

}  // namespace

Command advise_command() {
  return {"advise", "The exact value of each action, with the order unknown",
          "faceup blackjack advise --hand T6 --up T",
          shoe_options({{"--hand", "CARDS", "The player's cards", Option::Use::required_words},
                        {"--up", "CARD", "The dealer's upcard", Option::Use::required},
                        {"--hole", "CARD", "The dealer's hole card, if it has been seen"},
                        {"--after-split", "", "The hand came from splitting its first card"}}),
          run};
}

}  // namespace faceup::cli
