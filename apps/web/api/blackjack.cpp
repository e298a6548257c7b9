#include <limits>

#include "faceup/report/known_order.hpp"
#include "faceup/report/rules.hpp"
#include "faceup/report/unknown_order.hpp"
#include "faceup/words.hpp"
#include "request.hpp"

namespace faceup::web {
namespace {

using namespace blackjack;

// The page draws every round from one JSON text.
constexpr std::size_t kMaxPageCards = 200'000;

Rules rules_of(const Request& request) { return request.rules(preset, parse_rules); }

std::vector<Card> cards_of(const Request& request, const std::string& field) {
  return request.parsed(field, [](std::string_view text) { return parse_cards(text); });
}

std::vector<Card> ordered_shoe_of(const Request& request) {
  return request.parsed("shoe", [](std::string_view text) {
    std::vector<Card> shoe = parse_ordered_shoe(text);
    if (shoe.size() > kMaxPageCards)
      throw InputError("the page takes " + counted(kMaxPageCards, "card") +
                       "; the command line takes more");
    return shoe;
  });
}

Table table_of(const Request& request) {
  const auto bet = [&](const std::string& field) {
    return static_cast<std::int64_t>(request.number(field, kMaxBet));
  };
  Table table = {rules_of(request), {bet("minBet"), bet("maxBet")}};
  table.cut = request.count("cut", kMaxPageCards).value_or(0);
  if (request.has("bankroll")) {
    table.bankroll = request.parsed(
        "bankroll", [](std::string_view text) { return parse_money(trimmed(text)); });
  }
  reading("maxBet", [&] { validate(table.bets, 0); });
  return table;
}

Shoe shoe_of(const Request& request, const Rules& rules) {
  const Shoe full =
      request.has("counts") ? request.parsed("counts", parse_shoe) : Shoe::of_decks(rules.decks);
  return reading("gone", [&] { return full.without(cards_of(request, "gone")); });
}

void answer_rules(const Request& request, const Writer& write) {
  write(report::to_json(describe(rules_of(request))));
}

void answer_judge(const Request& request, const Writer& write) {
  Input input(request.text("input"));
  report::write_judge_json(input, rules_of(request), request.has("explain"), 1, write);
}

void answer_deal(const Request& request, const Writer& write) {
  const std::uint64_t seed = request.number("seed", std::numeric_limits<std::uint64_t>::max());
  report::write_json(deal(rules_of(request).decks, seed), seed, write);
}

void answer_cards(const Request& request, const Writer& write) {
  report::write_json(ordered_shoe_of(request), std::nullopt, write);
}

void answer_plan(const Request& request, const Writer& write) {
  const Table table = table_of(request);
  report::write_json(table, plan(table, ordered_shoe_of(request)), write);
}

void answer_review(const Request& request, const Writer& write) {
  const Table table = table_of(request);
  const std::vector<Card> shoe = ordered_shoe_of(request);
  report::write_json(
      table,
      request.parsed("line",
                     [&](std::string_view text) { return review(table, shoe, parse_line(text)); }),
      write);
}

void answer_round(const Request& request, const Writer& write) {
  const Table table = table_of(request);
  const std::vector<Card> shoe = ordered_shoe_of(request);
  Line line = request.parsed("line", parse_line);
  const RoundInPlay round = reading("bet", [&] {
    for (WrittenRound& open : parse_line(request.text("round"))) line.push_back(std::move(open));
    return round_in_play(table, shoe, line);
  });
  report::write_json(round, write);
}

void answer_advise(const Request& request, const Writer& write) {
  const Rules rules = rules_of(request);
  const Shoe shoe = shoe_of(request, rules);
  Situation situation = {cards_of(request, "player"), request.parsed("up", parse_card)};
  if (request.has("hole")) situation.hole = request.parsed("hole", parse_card);
  situation.after_split = request.has("afterSplit");
  write(report::to_json(rules, shoe, situation, advise(rules, shoe, situation)));
}

void answer_edge(const Request& request, const Writer& write) {
  const Rules rules = rules_of(request);
  const Shoe shoe = shoe_of(request, rules);
  write(report::edge_json(rules, shoe, edge(rules, shoe)));
}

void answer_chart(const Request& request, const Writer& write) {
  const Rules rules = rules_of(request);
  const Shoe shoe = shoe_of(request, rules);
  write(report::to_json(rules, shoe, chart(rules, shoe)));
}

}  // namespace

Commands blackjack_commands() {
  return {{"blackjack rules", answer_rules},
          {"blackjack judge", answer_judge},
          {"blackjack deal", answer_deal},
          {"cards", answer_cards},
          {"plan", answer_plan},
          {"review", answer_review},
          {"round", answer_round},
          {"advise", answer_advise},
          {"edge", answer_edge},
          {"chart", answer_chart}};
}

}  // namespace faceup::web
