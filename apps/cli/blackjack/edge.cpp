#include <fmt/format.h>

#include "batch_option.hpp"
#include "blackjack/shoe_options.hpp"
#include "faceup/report/unknown_order.hpp"
#include "io/output.hpp"
#include "io/text_table.hpp"
#include "rule_options.hpp"

namespace faceup::cli {
namespace {

using namespace blackjack;

void value_rows(const Arguments& arguments, const Rules& rules) {
  arguments.refuse_both("--batch", "--shoe");
  arguments.refuse_both("--batch", "--removal");
  const std::vector<Card> seen = cards_of(arguments, "--seen");
  const auto solve = [&](std::span<const std::string_view> cells, std::span<std::string> results) {
    std::array<int, kValues.size()> counts{};
    for (const Card card : kValues) {
      counts[index_of(card)] = in_column(std::string(1, letter_of(card)),
                                         [&] { return parse_card_count(cells[index_of(card)]); });
    }
    results[0] = fmt::to_string(edge(rules, Shoe(counts).without(seen)));
  };
  run_batch(
      arguments, describe(rules),
      {.reads = {{"a", "ace"}, {"2"}, {"3"}, {"4"}, {"5"}, {"6"}, {"7"}, {"8"}, {"9"}, {"t", "10"}},
       .writes = {"ev"},
       .batch_bytes = 48,
       .solve = solve});
}

void print_removal(const RemovalEffects& effects) {
  TextTable table("lr");
  table.heading({"Card removed", "Change in value"});
  for (const Card card : kValues) {
    const std::optional<double> effect = effects[index_of(card)];
    table.row({std::string(1, letter_of(card)),
               effect ? fmt::format("{:+.4f}%", 100 * *effect) : "none left"});
  }
  print_line();
  table.print();
  print_line();
}

void run(const Arguments& arguments) {
  const Rules rules = blackjack_rules(arguments);
  if (arguments.has("--batch")) return value_rows(arguments, rules);
  const Shoe shoe = shoe_of(arguments, rules);
  const double value = edge(rules, shoe, arguments.threads());
  std::optional<RemovalEffects> effects;
  if (arguments.has("--removal")) effects = removal_effects(rules, shoe, arguments.threads());
  if (arguments.json()) return print_line(report::edge_json(rules, shoe, value, effects));
  print_line(fmt::format("A round is worth {:+.9f} of the bet: {}.", value,
                         styled(Style::bold, report::edge_in_words(value))));
  if (effects) print_removal(*effects);
  print_shoe_and_rules(shoe, rules);
}

}  // namespace

Command edge_command() {
  return {"edge", "The exact value of a round, with the order unknown",
          "faceup blackjack edge --rules downtown --seen 5 5 6 4",
          shoe_options(
              {{"--removal", "", "Also show the effect of removing one card of each value"},
               {"--batch", "FILE", "Add a column ev to a CSV with the columns A, 2 to 9 and T"}}),
          run};
}

}  // namespace faceup::cli
