#include <fmt/format.h>

#include "faceup/report/pinochle.hpp"
#include "io/output.hpp"
#include "io/text_table.hpp"
#include "pinochle/hand_view.hpp"
#include "rule_options.hpp"

namespace faceup::cli {
namespace {

using namespace pinochle;

void print_advice(const BuryAdvice& advice) {
  const BuryOption& best = advice.options.front();
  print_line(
      styled(Style::bold, fmt::format("Bury {} and keep {} meld, with {}.",
                                      best.bury == Hand() ? "nothing" : cards_text(best.bury),
                                      best.kept.total, trump_text(advice.trump))));
  print_line("Keep " + hand_text(best.kept.hand));
  if (advice.before > best.kept.total)
    print_line(fmt::format("Before burying, the cards meld {}.", advice.before));
  if (advice.options.size() > 1) {
    TextTable table("lrl");
    table.heading({"Or bury", "Meld", "Gives up"});
    for (const BuryOption& option : std::span(advice.options).subspan(1)) {
      const Points cost = best.kept.total - option.kept.total;
      table.row(
          {cards_text(option.bury), std::to_string(option.kept.total),
           cost == 0 ? "no meld" : fmt::format("{}: {}", cost, fmt::join(option.gives_up, ", "))});
    }
    print_line();
    table.print();
  }
  print_line("\nThis weighs meld, not tricks.");
}

void run(const Arguments& arguments) {
  const Scorer scorer(pinochle_rules(arguments));
  const Rules& rules = scorer.rules();
  const BuryAdvice advice = bury(scorer, hand_of(arguments, "CARDS", rules), trump_of(arguments),
                                 arguments.count("--count", 0, whole_deck(rules).size()));
  if (arguments.json()) return print_line(report::to_json(rules, advice));
  print_advice(advice);
  print_rules(describe(rules));
}

}  // namespace

Command bury_command() {
  return {"bury",
          "The discards that keep the most meld",
          "faceup pinochle bury QS QS KS JH QH KH AH QC JD JD QD KD TD AD AD --trump D --count 4",
          {{"CARDS", "", "The hand with the kitty in it", Option::Use::required_words},
           kTrumpOption,
           {"--count", "N", "How many to bury; the default is the excess over hand_size"}},
          run};
}

}  // namespace faceup::cli
