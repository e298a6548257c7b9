#include "blackjack/table_options.hpp"

#include "faceup/blackjack/judge.hpp"
#include "io/input_file.hpp"
#include "io/output.hpp"
#include "rule_options.hpp"

namespace faceup::cli {

using namespace blackjack;

std::vector<Option> table_options(std::initializer_list<Option> more) {
  std::vector<Option> options = {
      {"FILE", "", "The shoe, top card first"},
      {"--cards", "CARDS", "The shoe itself, in place of a file", Option::Use::words},
      {"--min-bet", "P", "The least bet; may be 0", Option::Use::required},
      {"--max-bet", "Q", "The largest bet", Option::Use::required},
      {"--cut", "N", "Start a round only while more than N cards remain"},
      {"--bankroll", "B", "Start with this much, and stake no more than is held"},
  };
  options.insert(options.end(), more);
  return options;
}

Table table_of(const Arguments& arguments) {
  const auto bet = [&](std::string_view option) {
    return static_cast<std::int64_t>(arguments.number(option, 0, kMaxBet).value_or(0));
  };
  const Table table = {.rules = blackjack_rules(arguments),
                       .bets = {bet("--min-bet"), bet("--max-bet")},
                       .cut = arguments.number("--cut", 0, kMaxContestCards).value_or(0),
                       .bankroll = arguments.parsed("--bankroll", parse_money)};
  validate(table.bets, 0);  // Before anyone is asked to type a shoe.
  return table;
}

std::vector<Card> ordered_shoe_of(const Arguments& arguments) {
  arguments.refuse_both("FILE", "--cards");
  if (auto cards = arguments.parsed("--cards", parse_ordered_shoe)) return std::move(*cards);
  InputFile file(arguments.text("FILE"));
  std::vector<Card> shoe = file.whole(kMaxShoeFileBytes, parse_ordered_shoe);
  if (shoe.empty()) note("warning: " + file.name() + ": found no cards");
  return shoe;
}

}  // namespace faceup::cli
