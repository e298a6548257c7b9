#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "faceup/report/pinochle.hpp"
#include "faceup/words.hpp"
#include "io/output.hpp"
#include "io/text_table.hpp"
#include "pinochle/hand_view.hpp"
#include "rule_options.hpp"

namespace faceup::cli {
namespace {

using namespace pinochle;

std::string bar(double chance) {
  constexpr int kEighthsInFull = 8 * 40;
  constexpr std::array<std::string_view, 8> kEighths = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = static_cast<int>(std::lround(chance * kEighthsInFull));
  std::string text;
  for (int full = eighths / 8; full > 0; --full) text += "█";
  return text.append(kEighths[eighths % 8]);
}

/// A long tail of totals that hardly happen is summed up in its last line.
void print_chart(const Odds& odds) {
  constexpr double kRare = 0.005;
  constexpr std::size_t kUsualRows = 24;
  TextTable table("rrl");
  table.heading({"At least", "Chance"});
  Ways ways = odds.deals;
  for (const MeldTotal& total : odds.distribution) {
    const double chance = odds.chance(ways);
    if (table.rows() <= kUsualRows || chance >= kRare || &total == &odds.distribution.back()) {
      table.row({std::to_string(total.meld), percent(chance), {bar(chance), Style::cyan}});
    }
    ways -= total.ways;
  }
  table.print();
  print_line();
}

void print_melds(const Odds& odds) {
  for (const MeldChance& meld : odds.melds) {
    print_line(fmt::format("{}: {}", meld.name, percent_and_odds(odds.chance(meld.ways))));
  }
  if (!odds.melds.empty()) print_line();
}

void print_kitty(const Odds& odds, const KittyOdds& kitty) {
  if (odds.draw == 0)
    return print_line("The hand is full and there is no kitty: give --draw to take more cards.\n");
  print_line(fmt::format("Chance that the kitty raises the meld above {}: {}", kitty.meld_now,
                         percent_and_odds(odds.chance(kitty.improving))));
  TextTable table("lrrr");
  table.heading({"Card", "Adds", "Unseen", "In the kitty"});
  for (const HelpfulCard& card : kitty.helpful) {
    table.row({card_text(card.card), fmt::format("+{}", card.gain), std::to_string(card.unseen),
               percent(odds.chance(card.ways))});
  }
  kitty.helpful.empty() ? print_line("No single card adds meld.") : table.print();
  print_line();
}

void print_odds(const Rules& rules, const OddsQuestion& question, const Odds& odds) {
  const int cards = question.held.size() + odds.draw;
  print_line(fmt::format("Drawing {} of {} unseen cards to {} held: {} deal{}, with {}.", odds.draw,
                         odds.unseen, question.held.size(), with_commas(to_string(odds.deals)),
                         odds.deals == 1 ? "" : "s",
                         question.trump ? trump_text(*question.trump) : "the best trump"));
  if (cards > rules.hand_size) {
    print_line(odds.kitty
                   ? fmt::format("The meld is that of the best {} cards kept.", rules.hand_size)
                   : fmt::format("The meld is that of all {} cards: none is buried.", cards));
  }
  print_line(styled(Style::bold, fmt::format("Mean meld: {:.6f}", odds.mean())));
  print_line();
  print_chart(odds);
  print_melds(odds);
  if (odds.kitty) print_kitty(odds, *odds.kitty);
}

void run(const Arguments& arguments) {
  const Scorer scorer(pinochle_rules(arguments));
  const Rules& rules = scorer.rules();
  const OddsQuestion question = {.held = hand_of(arguments, "--hold", rules),
                                 .seen = hand_of(arguments, "--seen", rules),
                                 .draw = arguments.count("--draw", 0, whole_deck(rules).size()),
                                 .trump = trump_of(arguments)};
  const std::optional<Points> goal =
      arguments.count("--at-least", 0, std::numeric_limits<Points>::max());
  const Odds result = odds(scorer, question);
  if (arguments.json()) return print_line(report::to_json(rules, question, result, goal));
  if (goal) {
    const Ways ways = result.at_least(*goal);
    print_line(fmt::format("At least {}: {} ({} of {} deals)", *goal,
                           styled(Style::bold, percent_and_odds(result.chance(ways))),
                           with_commas(to_string(ways)), with_commas(to_string(result.deals))));
  } else {
    print_odds(rules, question, result);
  }
  print_rules(describe(rules));
}

}  // namespace

Command odds_command() {
  return {
      "odds",
      "The exact distribution of meld, for a deal or a kitty",
      "faceup pinochle odds --hold AS TS KS QS --trump S",
      {{"--hold", "CARDS", "Cards in the hand already", Option::Use::words},
       {"--seen", "CARDS", "Cards known to be elsewhere", Option::Use::words},
       {"--draw", "N", "Cards to come; the default fills the hand, or is the kitty if it is full"},
       kTrumpOption,
       {"--at-least", "N", "Show only the chance of this much meld or more"}},
      run};
}

}  // namespace faceup::cli
