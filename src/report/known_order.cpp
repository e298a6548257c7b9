#include "faceup/report/known_order.hpp"

#include "faceup/report/rules.hpp"
#include "report/json_stream.hpp"

namespace faceup::report {
namespace {

using namespace blackjack;

void write_cards(JsonStream& json, std::span<const Card> cards) {
  json.list(cards, [&](Card card) { json << '"' << letter_of(card) << '"'; });
}

void write_hand_members(JsonStream& json, std::span<const Card> cards) {
  json << R"("cards":)";
  write_cards(json, cards);
  json << R"(,"total":)" << Hand(cards).total();
}

void write_round_members(JsonStream& json, const PlayedRound& round) {
  json << R"("bet":)" << round.bet << R"(,"actions":")" << round.actions << R"(","profit":)"
       << to_string(round.profit) << R"(,"running_profit":)" << to_string(round.running_profit)
       << R"(,"result":")" << (round.is_void ? "void" : name_of(round.result))
       << R"(","lost_on_purpose":)" << flag(round.lost_on_purpose) << R"(,"first_card":)"
       << round.first_card << R"(,"cards_used":)" << round.cards_used << R"(,"hands":)";
  json.list(round.hands, [&](const PlayedHand& hand) {
    write_hand_members(json << '{', hand.cards);
    json << R"(,"actions":")" << hand.actions << R"(","result":")" << name_of(hand.result) << "\"}";
  });
  write_hand_members(json << R"(,"dealer":{)", round.dealer);
  json << '}';
}

void write_round(JsonStream& json, const PlayedRound& round) {
  write_round_members(json << '{', round);
  json << '}';
}

void write_plan_members(JsonStream& json, const Plan& plan) {
  json << R"("profit":)" << to_string(plan.profit) << R"(,"leaves":)" << flag(plan.leaves)
       << R"(,"rounds":)";
  json.list(plan.rounds, [&](const PlayedRound& round) { write_round(json, round); });
}

void write_bets_members(JsonStream& json, Bets bets) {
  json << R"("min_bet":)" << bets.min << R"(,"max_bet":)" << bets.max;
}

void open_with_table(JsonStream& json, const Table& table) {
  write_bets_members(json << R"({"rules":)" << rules_text(describe(table.rules)) << ',',
                     table.bets);
  json << R"(,"cut":)" << table.cut << R"(,"bankroll":)"
       << (table.bankroll ? to_string(*table.bankroll) : "null") << ',';
}

}  // namespace

void write_json(const Table& table, const Plan& plan, const Writer& write) {
  JsonStream json(write);
  open_with_table(json, table);
  write_plan_members(json, plan);
  (json << '}').flush();
}

void write_json(const Table& table, const Review& review, const Writer& write) {
  JsonStream json(write);
  open_with_table(json, table);
  json << R"("profit":)" << to_string(review.profit) << R"(,"best_profit":)"
       << to_string(review.best_profit) << R"(,"unplayed":)" << to_string(review.unplayed);
  if (review.next_bets) {
    write_bets_members(json << R"(,"next_round":{)", *review.next_bets);
    json << '}';
  }
  json << R"(,"rounds":)";
  json.list(review.rounds, [&](const ReviewedRound& round) {
    write_round_members(json << '{', round.played);
    json << R"(,"cost":)" << to_string(round.cost);
    if (round.better) {
      write_round(json << R"(,"better":)", *round.better);
    } else if (round.cost > Money()) {
      json << R"(,"better":"leave")";
    }
    json << '}';
  });
  (json << '}').flush();
}

void write_json(const RoundInPlay& round, const Writer& write) {
  std::vector<Action> choices;
  std::ranges::copy_if(kActions, std::back_inserter(choices),
                       [&](Action action) { return round.choices.has(action); });
  JsonStream json(write);
  write_round_members(json << '{', round.so_far);
  json << R"(,"active":)" << round.active << R"(,"choices":)";
  json.list(choices, [&](Action action) { json << '"' << name_of(action) << '"'; });
  (json << '}').flush();
}

void write_json(std::span<const Card> shoe, std::optional<std::uint64_t> seed,
                const Writer& write) {
  JsonStream json(write);
  write_cards(json << R"({"cards":)", shoe);
  if (seed) json << R"(,"seed":")" << *seed << '"';
  (json << '}').flush();
}

void write_judge_json(Input& input, const Rules& rules, bool explain, int threads,
                      const Writer& write) {
  JsonStream json(write);
  const auto write_profits = [&](std::span<const Money> profits) {
    for (const Money profit : profits) {
      json.next_item();
      json << R"({"profit":)" << to_string(profit) << '}';
    }
    json.flush();
  };
  const auto write_plans = [&](std::span<const ExplainedCase> cases) {
    for (const ExplainedCase& explained : cases) {
      json.next_item();
      write_bets_members(json << R"({"cards":)" << explained.cards << ',', explained.bets);
      write_plan_members(json << ',', explained.plan);
      json << '}';
    }
    json.flush();
  };
  write_list(describe(rules), "cases", write, [&] {
    explain ? blackjack::explain(input, rules, threads, write_plans)
            : judge(input, rules, threads, write_profits);
    return std::string();
  });
}

}  // namespace faceup::report
