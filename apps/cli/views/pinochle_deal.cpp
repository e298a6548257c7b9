#include "api/meld.hpp"
#include "command.hpp"
#include "hand_view.hpp"
#include "io/columns.hpp"
#include "rules_view.hpp"

namespace faceup::cli::pinochle_deal {

using namespace pinochle;

void show(const Request& request, const Context& context) {
  const Deal dealt = api::pinochle_deal::answer(request, context).deal;
  Columns columns("lllll");
  const auto add = [&](const std::string& name, const Hand& hand) {
    if (hand == Hand()) return;
    columns.row({{name, Style::bold},
                 suit_text(hand, Suit::clubs),
                 suit_text(hand, Suit::diamonds),
                 suit_text(hand, Suit::hearts),
                 suit_text(hand, Suit::spades)});
  };
  for (int player = 0; const Hand& hand : dealt.hands)
    add("Player " + std::to_string(++player), hand);
  add("Kitty", dealt.kitty);
  add("Stock", dealt.stock);
  // A hand stays on one line, so that it can be read back.
  columns.print(Columns::kAnyWidth);
  print_rules(api::pinochle_rules(request)->sheet);
}

}  // namespace faceup::cli::pinochle_deal
