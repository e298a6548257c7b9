#include <fmt/format.h>

#include "batch_option.hpp"
#include "faceup/report/pinochle.hpp"
#include "faceup/words.hpp"
#include "io/output.hpp"
#include "io/text_table.hpp"
#include "pinochle/hand_view.hpp"
#include "rule_options.hpp"

namespace faceup::cli {
namespace {

using namespace pinochle;

void score_rows(const Arguments& arguments, const Scorer& scorer) {
  const TrumpChoice usual = trump_of(arguments);
  const auto solve = [&](std::span<const std::string_view> cells, std::span<std::string> results) {
    const Hand hand = in_column("hand", [&] { return parse_hand(cells[0], scorer.rules()); });
    if (hand == Hand()) throw InputError("column hand: found no cards");
    const bool given = !trimmed(cells[1]).empty();
    const TrumpChoice choice =
        given ? in_column("trump", [&] { return parse_trump(cells[1]); }) : usual;
    const Trump trump = choice ? *choice : scorer.best_trump(hand);
    results[0] = fmt::format_int(scorer.total(hand, trump)).c_str();
    if (!given || arguments.json()) results[1] = to_string(trump);
  };
  run_batch(arguments, describe(scorer.rules()),
            {.reads = {{"hand"}, {.name = "trump", .required = false}},
             .writes = {"meld", "trump"},
             .batch_bytes = std::size_t{64} << 10,
             .solve = solve});
}

void print_items(const Meld& meld) {
  TextTable table("lllr");
  for (std::size_t row = 0; row < std::max(kSuits.size(), meld.items.size()); ++row) {
    const std::string suit = row < kSuits.size() ? suit_text(meld.hand, kSuits[row]) + "  " : "";
    if (row < meld.items.size()) {
      const MeldItem& item = meld.items[row];
      table.row({suit, item.name, cards_text(item.cards), std::to_string(item.points)});
    } else {
      table.row({trimmed(suit)});
    }
  }
  table.print();
}

void print_trumps(const Meld& meld) {
  std::vector<std::string> totals;
  for (const Suit suit : kSuits) {
    const auto at = static_cast<std::size_t>(suit);
    totals.push_back(fmt::format("{} {}{}", name_of(as_trump(suit)), meld.by_trump[at],
                                 meld.may_name[at] ? "" : " (no marriage)"));
  }
  print_line(fmt::format("By trump: {}", fmt::join(totals, ", ")));
}

void run(const Arguments& arguments) {
  arguments.refuse_both("CARDS", "--batch");
  const Scorer scorer(pinochle_rules(arguments));
  if (arguments.has("--batch")) return score_rows(arguments, scorer);
  if (!arguments.has("CARDS"))
    throw InputError("expected cards, such as AS TS KS QS JS, or --batch FILE");
  const TrumpChoice trump = trump_of(arguments);
  const Meld result = meld(scorer, hand_of(arguments, "CARDS", scorer.rules()), trump);
  if (arguments.json()) return print_line(report::to_json(scorer.rules(), result));
  print_items(result);
  print_line();
  print_line(
      styled(Style::bold, fmt::format("Meld: {} with {}", result.total, trump_text(result.trump))));
  if (result.roundhouse) print_line("A marriage in every suit: the hand is a roundhouse.");
  if (!trump) print_trumps(result);
  print_rules(describe(scorer.rules()));
}

}  // namespace

Command meld_command() {
  return {"meld",
          "A hand's meld, item by item",
          "faceup pinochle meld AS TS KS QS JS 9S JD KH QH",
          {{"CARDS", "", "The hand, such as AS 10S KS, or S: A 10 K", Option::Use::words},
           kTrumpOption,
           {"--batch", "FILE",
            "Add a column meld to a CSV with the columns hand and, if wanted, trump"}},
          run};
}

}  // namespace faceup::cli
