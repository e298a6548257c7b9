#include <fmt/format.h>

#include "blackjack/round_table.hpp"
#include "blackjack/table_options.hpp"
#include "faceup/report/known_order.hpp"
#include "io/input_file.hpp"
#include "io/output.hpp"
#include "rule_options.hpp"

namespace faceup::cli {
namespace {

using namespace blackjack;

std::string remark_on(const ReviewedRound& round) {
  if (round.cost == Money()) return {};
  std::string best = "leave the table";
  if (round.better) {
    best =
        fmt::format("bet {}{}{} ({})", round.better->bet, round.better->actions.empty() ? "" : ", ",
                    in_words(round.better->actions), with_sign(round.better->profit));
  }
  return fmt::format("{}; best: {}", to_string(round.cost), best);
}

void print_review(const Review& review) {
  RoundTable table("Cost");
  for (const ReviewedRound& round : review.rounds)
    table.add(round.played, {remark_on(round), Style::yellow});
  if (!review.rounds.empty()) table.print();
  print_line(
      styled(Style::bold, fmt::format("Profit: {}. Best profit: {}.", to_string(review.profit),
                                      to_string(review.best_profit))));
  if (review.unplayed != Money()) {
    print_line(fmt::format("The line stops early. The best play from there makes {}.",
                           with_sign(review.unplayed)));
  }
}

void run(const Arguments& arguments) {
  const std::string line_path = arguments.text("--line");
  if (is_standard_input(line_path) && !arguments.has("--cards") &&
      is_standard_input(arguments.text("FILE"))) {
    throw InputError("the shoe and the line cannot both come from standard input");
  }
  const Table table = table_of(arguments);
  const std::vector<Card> shoe = ordered_shoe_of(arguments);
  validate(table, shoe.size());
  const Review result = InputFile(line_path).whole(kMaxShoeFileBytes, [&](std::string_view text) {
    return review(table, shoe, parse_line(text));
  });
  if (arguments.json()) return print_json_line([&] { report::write_json(table, result, print); });
  print_review(result);
  print_rules(describe(table.rules));
}

}  // namespace

Command review_command() {
  return {"review", "What a line made as it was played, and what each mistake cost",
          "echo 5 S | faceup blackjack review --cards 5T6T9 --min-bet 5 --max-bet 100 --line -",
          table_options({{"--line", "FILE", "The line as played: a round a line, such as 100 HS",
                          Option::Use::required}}),
          run};
}

}  // namespace faceup::cli
