#include "blackjack/shoe_options.hpp"

#include <fmt/format.h>

#include "faceup/words.hpp"
#include "io/output.hpp"
#include "io/style.hpp"
#include "rule_options.hpp"

namespace faceup::cli {

using namespace blackjack;

std::vector<Option> shoe_options(std::vector<Option> first) {
  first.push_back({"--shoe", "COUNTS",
                   "Ten counts, of aces to tens; the default is the rules' decks",
                   Option::Use::words});
  first.push_back({"--seen", "CARDS", "Cards that have left the shoe", Option::Use::words});
  return first;
}

std::vector<Card> cards_of(const Arguments& arguments, std::string_view option) {
  return arguments.parsed(option, [](std::string_view text) { return parse_cards(text); })
      .value_or(std::vector<Card>());
}

Shoe shoe_of(const Arguments& arguments, const Rules& rules) {
  const Shoe full = arguments.parsed("--shoe", parse_shoe).value_or(Shoe::of_decks(rules.decks));
  return reading("--seen", [&] { return full.without(cards_of(arguments, "--seen")); });
}

void print_shoe_and_rules(const Shoe& shoe, const Rules& rules) {
  std::vector<int> counts;
  counts.reserve(kValues.size());
  for (const Card card : kValues) counts.push_back(shoe.count(card));
  print_line(styled(Style::dim, fmt::format("Shoe: {} ({})", counted(shoe.size(), "card"),
                                            fmt::join(counts, ","))));
  print_rules(describe(rules));
}

}  // namespace faceup::cli
