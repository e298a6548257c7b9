#include "faceup/report/pinochle.hpp"
#include "io/output.hpp"
#include "io/text_table.hpp"
#include "pinochle/hand_view.hpp"
#include "rule_options.hpp"

namespace faceup::cli {
namespace {

using namespace pinochle;

void run(const Arguments& arguments) {
  const Rules rules = pinochle_rules(arguments);
  const std::uint64_t seed = arguments.seed();
  const Deal dealt = deal(rules, seed);
  if (arguments.json()) return print_line(report::to_json(rules, dealt, seed));
  TextTable table("lllll");
  const auto add = [&](const std::string& name, const Hand& hand) {
    if (hand == Hand()) return;
    table.row({{name, Style::bold},
               suit_text(hand, Suit::clubs),
               suit_text(hand, Suit::diamonds),
               suit_text(hand, Suit::hearts),
               suit_text(hand, Suit::spades)});
  };
  for (int player = 0; const Hand& hand : dealt.hands)
    add("Player " + std::to_string(++player), hand);
  add("Kitty", dealt.kitty);
  add("Stock", dealt.stock);
  table.print();
  print_rules(describe(rules));
}

}  // namespace

Command pinochle_deal_command() {
  return {"deal",
          "A deal for the whole table",
          "faceup pinochle deal --rules three-hand --seed 7",
          {{"--seed", "S", "The same seed gives the same deal on every platform"}},
          run};
}

}  // namespace faceup::cli
