#include <cmath>

#include "api/unknown_order.hpp"
#include "core/words.hpp"
#include "faceup/report/unknown_order.hpp"

namespace faceup::api::blackjack_edge {

using namespace blackjack;

namespace {

void put_answer(Json& json, const Answer& given) {
  json.put("ev", given.value);
  json.put("in_words", report::edge_in_words(given.value));
  if (given.removal) {
    json.key("removal").object([&] {
      for (const Card card : kValues)
        json.put(to_string({&card, 1}), (*given.removal)[index_of(card)]);
    });
  }
  put_shoe(json, given.counted);
}

}  // namespace

Answer answer(const Request& request, const Context& context) {
  const CountedShoe counted(request);
  if (!request.flag("removal")) return {counted, edge(counted.rules(), counted.shoe, context), {}};
  const double value = edge(counted.rules(), counted.shoe, context.threads);
  return {counted, value, removal_effects(counted.rules(), counted.shoe, context, value)};
}

Command command() {
  return {.name = "blackjack edge",
          .summary = "The exact value of a round, with the order unknown",
          .example = "faceup edge --rules downtown --seen 5 5 6 4",
          .fields = shoe_fields({{"removal", Field::Type::flag, "",
                                  "Also show the effect of removing one card of each value"}}),
          .write = [](const Request& request, const Context& context,
                      Json& json) { put_answer(json, answer(request, context)); },
          .batch = {.reads = {{"shoe", true}},
                    .writes = {{"ev", Batch::Result::Type::decimal}},
                    .answer =
                        [](const Request& request, std::span<std::string> cells) {
                          cells[0] = formatted("{}", answer(request, {}).value);
                        },
                    .bytes_at_once = 48,
                    .excludes = {"removal", "decks"}}};
}

}  // namespace faceup::api::blackjack_edge

namespace faceup::report {

std::string edge_json(const blackjack::Rules& rules, const blackjack::Shoe& shoe, double edge,
                      const std::optional<blackjack::RemovalEffects>& removal) {
  return api::json_text([&](api::Json& json) {
    api::blackjack_edge::put_answer(json, {{rules, shoe}, edge, removal});
  });
}

std::string edge_in_words(double edge) {
  const double hundredths = 100 * std::abs(edge);
  if (hundredths < 0.00005) return "the game is even";
  return formatted("{} {:.{}f}%", edge < 0 ? "the house keeps" : "the player gains", hundredths,
                   hundredths < 0.1 ? 4 : 2);
}

}  // namespace faceup::report
