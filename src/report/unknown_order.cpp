#include "faceup/report/unknown_order.hpp"

#include <fmt/format.h>

#include <cmath>

#include "faceup/blackjack/hand.hpp"
#include "report/json.hpp"

namespace faceup::report {
namespace {

using namespace blackjack;

std::string letter(Card card) { return {letter_of(card)}; }

Json cards_json(std::span<const Card> cards) {
  Json letters = Json::array();
  for (const Card card : cards) letters.push_back(letter(card));
  return letters;
}

std::string finish(Json result, const Rules& rules, const Shoe& shoe) {
  for (const Card card : kValues) result["shoe"].push_back(shoe.count(card));
  return result_text(std::move(result), describe(rules));
}

}  // namespace

std::string to_json(const Rules& rules, const Shoe& shoe, const Situation& situation,
                    const Advice& advice) {
  Json json = {{"best", name_of(advice.best)}};
  for (const auto& [action, value] : advice.values) json["ev"][name_of(action)] = value;
  for (int total = 17; const double chance : advice.dealer.totals)
    json["dealer"][std::to_string(total++)] = chance;
  if (advice.dealer.natural > 0) json["dealer"]["natural"] = advice.dealer.natural;
  json["dealer"]["bust"] = advice.dealer.bust;
  if (advice.insurance)
    json["insurance"] = {{"ev", *advice.insurance}, {"take", *advice.insurance > 0}};
  if (advice.before_peek) json["before_peek"] = *advice.before_peek;
  const Hand hand(situation.hand);
  json["hand"] = {
      {"cards", cards_json(situation.hand)}, {"total", hand.total()}, {"soft", hand.soft()}};
  json["up"] = letter(situation.upcard);
  return finish(std::move(json), rules, shoe);
}

std::string to_json(const Rules& rules, const Shoe& shoe, const Chart& chart) {
  Json rows = Json::array();
  for (const ChartRow& row : chart.rows) {
    Json plays = Json::array();
    for (const std::optional<Play>& play : row.plays)
      plays.push_back(play ? Json(code_of(*play)) : Json());
    rows.push_back({{"kind", name_of(row.kind)}, {"hand", label_of(row)}, {"plays", plays}});
  }
  Json exceptions = Json::array();
  for (const ChartException& exception : chart.exceptions) {
    exceptions.push_back({{"hand", cards_json(exception.hand)},
                          {"up", letter(exception.upcard)},
                          {"best", name_of(exception.best)},
                          {"instead_of", name_of(exception.instead_of)},
                          {"gain", exception.gain}});
  }
  return finish(
      {{"upcards", cards_json(kChartUpcards)}, {"rows", rows}, {"exceptions", exceptions}}, rules,
      shoe);
}

std::string edge_json(const Rules& rules, const Shoe& shoe, double edge,
                      const std::optional<RemovalEffects>& removal) {
  Json json = {{"ev", edge}, {"in_words", edge_in_words(edge)}};
  if (removal) {
    for (const Card card : kValues) {
      const std::optional<double> effect = (*removal)[index_of(card)];
      json["removal"][letter(card)] = effect ? Json(*effect) : Json();
    }
  }
  return finish(std::move(json), rules, shoe);
}

std::string edge_in_words(double edge) {
  const double percent = 100 * std::abs(edge);
  if (percent < 0.00005) return "the game is even";
  return fmt::format("{} {:.{}f}%", edge < 0 ? "the house keeps" : "the player gains", percent,
                     percent < 0.1 ? 4 : 2);
}

}  // namespace faceup::report
