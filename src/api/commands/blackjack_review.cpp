#include "api/known_order.hpp"
#include "core/format.hpp"
#include "faceup/report/known_order.hpp"

namespace faceup::api::blackjack_review {

using namespace blackjack;

namespace {

void put_review(Json& json, const Review& review,
                std::span<const std::vector<CostedChoice>> by_round = {}) {
  json.put("profit", review.profit);
  json.put("best_profit", review.best_profit);
  json.put("unplayed", review.unplayed);
  if (review.next_bets) {
    json.key("next_round").object([&] {
      put_bets(json, *review.next_bets);
      json.put("may_leave", review.may_leave);
    });
  }
  json.objects("rounds", review.rounds, [&](const ReviewedRound& round) {
    put_round(json, round.played);
    json.put("cost", round.cost);
    if (!by_round.empty()) put_costs(json, by_round[&round - review.rounds.data()]);
    if (round.better) {
      json.key("better").object([&] { put_round(json, *round.better); });
    } else if (round.cost > Money()) {
      json.put("better", "leave");
    }
  });
}

void write_review(const Request& request, const Context& context, Json& json) {
  const Sitting sitting(request, context);
  const Review review = answer(request, sitting, context);
  const auto by_round = costs(request, sitting, context);
  put_table(json, sitting.chosen->sheet, sitting.table);
  json.put("shoe_size", sitting.cards.size());
  put_review(json, review, by_round);
}

}  // namespace

std::string move_in_words(const std::optional<CostedChoice::Move>& move) {
  if (!move) return "leave";
  if (const Action* action = std::get_if<Action>(&*move)) return std::string(name_of(*action));
  return formatted("bet {}", std::get<std::int64_t>(*move));
}

void put_costs(Json& json, std::span<const CostedChoice> choices) {
  json.objects("costs", choices, [&](const CostedChoice& choice) {
    json.put("choice", move_in_words(choice.made));
    json.put("hand", choice.hand);
    json.put("cost", choice.cost);
    if (choice.cost > Money()) json.put("better", move_in_words(choice.better));
  });
}

std::vector<std::vector<CostedChoice>> costs(const Request& request, const Sitting& sitting,
                                             const Context& context) {
  if (!request.flag("by_choice")) return {};
  // With no context, since `answer` has noted the titles.
  const Line line = line_of(request, "line", {});
  return request.read("line", [&](std::string_view) {
    return costs_by_choice(sitting.table, sitting.cards, line, LastRound::finished, context);
  });
}

Review answer(const Request& request, const Sitting& sitting, const Context& context) {
  const Line line = line_of(request, "line", context);
  return request.read("line", [&](std::string_view) {
    return review(sitting.table, sitting.cards, line, context);
  });
}

Command command() {
  return {.name = "blackjack review",
          .summary = "What a line made as it was played, and what each mistake cost",
          .example =
              "echo 5 S | faceup blackjack review --cards 5T6T9 --min-bet 5 --max-bet 100 --line -",
          .fields = table_fields(
              {{"line", Field::Type::text, "FILE",
                "The line as played: a round a line, such as 100 HS", true},
               {"by_choice", Field::Type::flag, "", "Also show what each bet and action cost"}}),
          .write = write_review};
}

}  // namespace faceup::api::blackjack_review

void faceup::report::write_json(const blackjack::Table& table, const blackjack::Review& review,
                                const Writer& write) {
  api::Json json(write);
  json.object([&] {
    put_table(json, describe(table.rules), table);
    api::blackjack_review::put_review(json, review);
  });
}
