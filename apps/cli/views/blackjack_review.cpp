#include "command.hpp"
#include "core/words.hpp"
#include "io/output.hpp"
#include "round_table.hpp"

namespace faceup::cli::blackjack_review {

using namespace blackjack;

namespace {

std::string what_was_best(const ReviewedRound& round) {
  if (round.cost == Money()) return {};
  if (!round.better) return "best: leave the table";
  return formatted("best: bet {}{}{} ({})", round.better->bet,
                   round.better->actions.empty() ? "" : ", ", in_words(round.better->actions),
                   with_sign(round.better->profit));
}

void print_costs(std::size_t number, std::span<const CostedChoice> choices) {
  using api::blackjack_review::move_in_words;
  for (const CostedChoice& choice : choices) {
    if (choice.cost == Money()) continue;
    print_text(formatted("Round {}: {} cost {}; best: {}.", number, move_in_words(choice.made),
                         to_string(choice.cost), move_in_words(choice.better)));
  }
}

}  // namespace

void show(const Request& request, const Context& context) {
  const api::Sitting sitting(request, context);
  const Review review = api::blackjack_review::answer(request, sitting, context);
  const auto costs = api::blackjack_review::costs(request, sitting, context);
  RoundTable rounds("Cost");
  for (const ReviewedRound& round : review.rounds)
    rounds.add(round.played, round.cost != Money() ? to_string(round.cost) : "",
               what_was_best(round));
  rounds.print();
  for (std::size_t number = 0; const auto& choices : costs) print_costs(++number, choices);
  print_text(formatted("Profit: {}. Best profit: {}.", to_string(review.profit),
                       to_string(review.best_profit)),
             Style::bold);
  if (review.unplayed != Money())
    print_text(formatted("The line stops early. The best play from there makes {}.",
                         with_sign(review.unplayed)));
  print_sitting(sitting);
}

}  // namespace faceup::cli::blackjack_review
