#include "command.hpp"
#include "faceup/report/known_order.hpp"
#include "io/output.hpp"
#include "rule_options.hpp"

namespace faceup::cli {
namespace {

using namespace blackjack;

void run(const Arguments& arguments) {
  constexpr std::size_t kCardsInLine = 52;
  const int decks =
      arguments.count("--decks", 1, kMaxDealtDecks).value_or(blackjack_rules(arguments).decks);
  const std::uint64_t seed = arguments.seed();
  const std::vector<Card> shoe = deal(decks, seed);
  if (arguments.json()) return print_json_line([&] { report::write_json(shoe, seed, print); });
  for (std::size_t at = 0; at < shoe.size(); at += kCardsInLine) {
    print_line(to_string(std::span(shoe).subspan(at, kCardsInLine)));
  }
}

}  // namespace

Command blackjack_deal_command() {
  return {"deal",
          "A shuffled shoe",
          "faceup blackjack deal --decks 1 --seed 7",
          {{"--decks", "N", "How many decks; the default is the rules' decks"},
           {"--seed", "S", "The same seed gives the same shoe on every platform"}},
          run};
}

}  // namespace faceup::cli
