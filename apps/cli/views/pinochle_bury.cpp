#include "api/meld.hpp"
#include "command.hpp"
#include "core/words.hpp"
#include "hand_view.hpp"
#include "io/columns.hpp"
#include "io/output.hpp"
#include "rules_view.hpp"

namespace faceup::cli::pinochle_bury {

using namespace pinochle;

namespace {

void print_advice(const BuryAdvice& advice) {
  const BuryOption& best = advice.options.front();
  print_text(formatted("Bury {} and keep {} meld, with {}.",
                       best.bury == Hand() ? "nothing" : cards_text(best.bury), best.kept.total,
                       trump_text(advice.trump)),
             Style::bold);
  print_text("Keep " + hand_text(best.kept.hand));
  if (advice.before > best.kept.total)
    print_line(formatted("Before burying, the cards meld {}.", advice.before));
  if (advice.options.size() > 1) {
    Columns columns("lrl");
    columns.heading({"Or bury", "Meld", "Gives up"});
    for (const BuryOption& option : std::span(advice.options).subspan(1)) {
      const Points cost = best.kept.total - option.kept.total;
      columns.row(
          {cards_text(option.bury), std::to_string(option.kept.total),
           cost == 0 ? "no meld" : formatted("{}: {}", cost, joined(option.gives_up, ", "))});
    }
    print_line();
    columns.print();
  }
  print_line("\nThis weighs meld, not tricks.");
}

}  // namespace

void show(const Request& request, const Context& /*context*/) {
  print_advice(api::pinochle_bury::answer(request));
  print_rules(api::pinochle_rules(request)->sheet);
}

}  // namespace faceup::cli::pinochle_bury
