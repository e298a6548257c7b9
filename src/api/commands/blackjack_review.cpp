#include "api/known_order.hpp"
#include "faceup/report/known_order.hpp"

namespace faceup::api::blackjack_review {

using namespace blackjack;

namespace {

void put_review(Json& json, const Review& review) {
  json.put("profit", review.profit);
  json.put("best_profit", review.best_profit);
  json.put("unplayed", review.unplayed);
  if (review.next_bets) json.key("next_round").object([&] { put_bets(json, *review.next_bets); });
  json.objects("rounds", review.rounds, [&](const ReviewedRound& round) {
    put_round(json, round.played);
    json.put("cost", round.cost);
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
  put_table(json, sitting.chosen->sheet, sitting.table);
  json.put("shoe_size", sitting.cards.size());
  put_review(json, review);
}

}  // namespace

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
          .fields = table_fields({{"line", Field::Type::text, "FILE",
                                   "The line as played: a round a line, such as 100 HS", true}}),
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
