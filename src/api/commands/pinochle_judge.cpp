#include "api/meld.hpp"

namespace faceup::api::pinochle_judge {

using namespace pinochle;

std::string answer(const Request& request, const Context& context,
                   const std::function<void(std::span<const ContestCase>)>& scored) {
  const auto chosen = pinochle_rules(request);
  std::string warning;
  request.stream("input", context, [&](Input& input, const Context& noting) {
    warning = judge(input, chosen->scorer, noting, scored);
  });
  return warning;
}

namespace {

void put_explanation(Json& json, const Scorer& scorer, const ContestCase& scored) {
  json.put("trump", to_string(scored.trump));
  put_cards(json, "hand", scored.hand);
  json.objects("melds", explain(scorer, scored), [&](const NumberedMeld& meld) {
    json.put("case", meld.number);
    put_item(json, meld.item);
  });
}

void write_cases(const Request& request, const Context& context, Json& json) {
  const auto chosen = pinochle_rules(request);
  const bool explains = request.flag("explain");
  const auto write_scores = [&](std::span<const ContestCase> cases) {
    for (const ContestCase& scored : cases) {
      json.object([&] {
        json.put("score", scored.score);
        if (explains) put_explanation(json, chosen->scorer, scored);
      });
    }
    json.flush();
  };
  put_rules(json, chosen->sheet);
  std::string warning;
  json.key("cases").array([&] { warning = answer(request, context, write_scores); });
  if (!warning.empty()) json.put("warning", warning);
}

}  // namespace

Command command() {
  return {.name = "pinochle judge",
          .summary = "The contest problem: the score of each hand",
          .example = "echo D ATKQQJ AKQQ KQQJN A | faceup pinochle judge --explain",
          .fields = {{"input", Field::Type::text, "FILE",
                      "For each case: the trump, then the diamonds, clubs, spades and hearts", true,
                      Field::Place::positional},
                     {"explain", Field::Type::flag, "",
                      "Show each meld with its case number, cards and points"}},
          .write = write_cases,
          .preset = "acsl"};
}

}  // namespace faceup::api::pinochle_judge
