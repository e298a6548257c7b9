#include "api/meld.hpp"
#include "faceup/report/pinochle.hpp"

namespace faceup::api::pinochle_bury {

using namespace pinochle;

namespace {

void put_advice(Json& json, const BuryAdvice& advice, const RuleSheet& rules) {
  const Points total = advice.options.front().kept.total;
  json.put("trump", to_string(advice.trump));
  json.put("total", total);
  json.put("before", advice.before);
  json.objects("options", advice.options, [&](const BuryOption& option) {
    put_cards(json, "bury", option.bury);
    json.put("meld", option.kept.total);
    json.put("cost", total - option.kept.total);
    json.list("gives_up", option.gives_up);
    put_cards(json, "keep", option.kept.hand);
    put_items(json, option.kept);
  });
  put_rules(json, rules);
}

void answer_row(const Request& request, std::span<std::string> cells) {
  const BuryAdvice advice = answer(request);
  cells[0] = to_string(advice.options.front().bury);
  cells[1] = std::to_string(advice.options.front().kept.total);
  cells[2] = to_string(advice.trump);
}

}  // namespace

BuryAdvice answer(const Request& request) {
  const auto chosen = pinochle_rules(request);
  const Rules& rules = chosen->rules();
  const Hand hand = hand_of(request, "cards", rules);
  return bury(chosen->scorer, hand, trump_of(request),
              request.count("count", 0, whole_deck(rules).size()));
}

Command command() {
  using Cell = Batch::Result::Type;
  return {.name = "pinochle bury",
          .summary = "The discards that keep the most meld",
          .example = "faceup bury QS QS KS JH QH KH AH QC JD JD QD KD TD AD AD --trump D --count 4",
          .fields = {{"cards", Field::Type::cards, "CARDS", "The hand with the kitty in it", true,
                      Field::Place::positional},
                     kTrumpField,
                     {"count", Field::Type::number, "N",
                      "How many to bury; the default is the excess over hand_size"}},
          .write =
              [](const Request& request, const Context&, Json& json) {
                put_advice(json, answer(request), pinochle_rules(request)->sheet);
              },
          .batch = {.reads = {{"cards", true, "hand"}, {"trump"}, {"count"}},
                    .writes = {{"bury", Cell::word}, {"meld"}, {"trump", Cell::word}},
                    .answer = answer_row,
                    .bytes_at_once = 2048}};
}

}  // namespace faceup::api::pinochle_bury

std::string faceup::report::to_json(const pinochle::Rules& rules,
                                    const pinochle::BuryAdvice& advice) {
  return api::json_text(
      [&](api::Json& json) { api::pinochle_bury::put_advice(json, advice, describe(rules)); });
}
