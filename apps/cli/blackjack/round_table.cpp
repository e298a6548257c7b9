#include "blackjack/round_table.hpp"

#include "faceup/blackjack/line.hpp"
#include "io/output.hpp"

namespace faceup::cli {
namespace {

using namespace blackjack;

// Longer tables are printed as they grow, and their columns may widen on the way.
constexpr std::size_t kRowsAtOnce = 20'000;

std::string with_total(std::span<const Card> cards) {
  if (cards.empty()) return {};
  return to_string(cards, " ").append(" (").append(std::to_string(Hand(cards).total())).append(")");
}

Style style_of(Money amount) {
  return amount > Money() ? Style::green : amount < Money() ? Style::red : Style::plain;
}

}  // namespace

std::string with_sign(Money amount) { return (amount > Money() ? "+" : "") + to_string(amount); }

RoundTable::RoundTable(std::string_view last_heading) : table_("rrllllrrl") {
  table_.heading(
      {"Round", "Bet", "Player", "Actions", "Dealer", "Result", "Profit", "Total", last_heading});
}

void RoundTable::add(const PlayedRound& round, const TextTable::Cell& remark) {
  ++number_;
  for (const PlayedHand& hand : round.hands) {
    const bool first = &hand == &round.hands.front();
    const bool last = &hand == &round.hands.back();
    table_.row({first ? std::to_string(number_) : "",
                first ? std::to_string(round.bet) : "",
                with_total(hand.cards),
                in_words(hand.actions),
                last ? with_total(round.dealer) : "",
                round.is_void ? "void" : name_of(hand.result),
                {last ? with_sign(round.profit) : "", style_of(round.profit)},
                last ? to_string(round.running_profit) : "",
                last ? remark : ""});
  }
  if (table_.rows() >= kRowsAtOnce) print();
}

void print_plan(const Plan& plan) {
  RoundTable table;
  for (const PlayedRound& round : plan.rounds) {
    const std::string_view remark = round.lost_on_purpose ? "lost on purpose"
                                    : round.is_void       ? "the cards run out"
                                                          : "";
    table.add(round, {remark, Style::yellow});
  }
  if (!plan.rounds.empty()) table.print();
  if (plan.leaves) print_line("Leave the table: nothing more can be won.");
  print_line(styled(Style::bold, "Best profit: " + to_string(plan.profit)));
}

}  // namespace faceup::cli
