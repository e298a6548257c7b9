#include <faceup/blackjack/edge.hpp>
#include <faceup/blackjack/plan.hpp>
#include <faceup/pinochle/scorer.hpp>
#include <iostream>

namespace bj = faceup::blackjack;
namespace pn = faceup::pinochle;

int main() {
  try {
    const bj::Table table = {.rules = bj::preset("strip"), .bets = {5, 100}};
    std::cout << "profit " << to_string(bj::plan(table, bj::parse_cards("5T679 A9K7")).profit)
              << '\n';
    std::cout << "edge " << bj::edge(table.rules, bj::Shoe::of_decks(6)) << '\n';

    const pn::Scorer scorer(pn::preset("single"));
    const pn::Hand hand = pn::parse_hand("S: A T K Q J  D: J", scorer.rules());
    std::cout << "meld " << scorer.total(hand, pn::Trump::spades) << '\n';
  } catch (const faceup::InputError& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
