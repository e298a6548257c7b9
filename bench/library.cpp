// Times the library's entry points, and prints a line "name<TAB>nanoseconds a call" for each. Every
// answer is checked against another route to it.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <stdexcept>
#include <vector>

#include "core/format.hpp"
#include "faceup/blackjack/advise.hpp"
#include "faceup/blackjack/chart.hpp"
#include "faceup/blackjack/edge.hpp"
#include "faceup/blackjack/review.hpp"
#include "faceup/pinochle/bury.hpp"
#include "faceup/pinochle/odds.hpp"

namespace {

using namespace faceup;

/// `run` makes that many calls and tells whether their answers were right. The median run counts.
template <class Run>
void report(std::string_view name, std::size_t calls, const Run& run) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> times;
  for (const auto end = Clock::now() + std::chrono::milliseconds(300);
       times.size() < 5 || Clock::now() < end;) {
    const auto start = Clock::now();
    if (!run()) throw std::logic_error(formatted("wrong answer: {}", name));
    times.push_back(std::chrono::duration<double, std::nano>(Clock::now() - start).count());
  }
  std::ranges::sort(times);
  std::puts(
      formatted("{}\t{:.2f}", name, times[times.size() / 2] / static_cast<double>(calls)).c_str());
}

void time_known_order() {
  using namespace blackjack;
  const Table table = {preset("strip"), {5, 100}};
  std::vector<std::pair<std::vector<Card>, Money>> shoes(100);
  for (int seed = 0; auto& [shoe, profit] : shoes) {
    shoe = deal(8, seed++);
    profit = best_profit(table, shoe);
  }
  report("plan, eight decks", shoes.size(), [&] {
    return std::ranges::all_of(
        shoes, [&](const auto& shoe) { return plan(table, shoe.first).profit == shoe.second; });
  });

  const std::vector<Card>& shoe = shoes.front().first;
  const Money profit = shoes.front().second;
  std::string text;
  for (const PlayedRound& round : plan(table, shoe).rounds)
    text += written(round.bet, round.actions) + '\n';
  report("review, eight decks", 1,
         [&] { return review(table, shoe, parse_line(text)).profit == profit; });

  const Table contest = {preset("contest"), {5, 100}};
  const std::vector<Card> deck = deal(20'000, 1);
  const Money planned = plan(contest, deck).profit;
  report("best_profit, contest rules, a card", deck.size(),
         [&] { return best_profit(contest, deck) == planned; });
}

// The values are from Eric Farmer's analyzer, version 7.6.
void time_unknown_order() {
  using namespace blackjack;
  const Rules rules = preset("strip", {"surrender=none"});
  const Shoe shoe = Shoe::of_decks(6);
  report("edge, six decks", 1,
         [&] { return std::abs(edge(rules, shoe) + 0.00402870236115) < 1e-12; });
  report("advise, 2,2 against 3", 1, [&] {
    return std::abs(advise(rules, shoe, {{Card::two, Card::two}, Card::three}).values.back().value +
                    0.00599060891473) < 1e-12;
  });
  report("chart, six decks", 1,
         [&] { return chart(rules, shoe).exceptions.front().upcard == Card::four; });
}

void time_pinochle(std::string_view name) {
  using namespace pinochle;
  const Scorer scorer(preset(name));
  std::vector<std::pair<Hand, Trump>> hands;
  std::vector<std::string> texts;
  std::int64_t itemised = 0;
  std::int64_t itemised_best = 0;
  for (int seed = 0; seed < 50'000; ++seed) {
    const Deal dealt = deal(scorer.rules(), seed);
    const auto& [hand, trump] =
        hands.emplace_back(dealt.hands[0], as_trump(dealt.hands[1].cards()[5].suit));
    texts.push_back(to_string(hand));
    for (const MeldItem& item : meld(scorer, hand, trump).items) itemised += item.points;
    for (const MeldItem& item : meld(scorer, hand).items) itemised_best += item.points;
  }
  const auto time_sum = [&](std::string_view what, std::int64_t expected, const auto& score) {
    report(formatted("{}, {}", what, name), hands.size(), [&] {
      std::int64_t sum = 0;
      for (std::size_t at = 0; at < hands.size(); ++at)
        sum += score(at, hands[at].first, hands[at].second);
      return sum == expected;
    });
  };
  time_sum("total for a given trump", itemised,
           [&](auto, const Hand& hand, Trump trump) { return scorer.total(hand, trump); });
  time_sum("total for the best trump", itemised_best, [&](auto, const Hand& hand, Trump) {
    return scorer.total(hand, scorer.best_trump(hand));
  });
  time_sum("itemised meld", itemised,
           [&](auto, const Hand& hand, Trump trump) { return meld(scorer, hand, trump).total; });
  time_sum("parse_hand and total", itemised, [&](std::size_t at, const Hand&, Trump trump) {
    return scorer.total(parse_hand(texts[at], scorer.rules()), trump);
  });
  report(formatted("odds of a deal, {}", name), 1, [&] {
    const Odds counted = odds(scorer, {});
    return counted.at_least(0) == counted.deals;
  });
  const auto some = std::span(hands).first(50);
  report(formatted("bury 4, {}", name), some.size(), [&] {
    return std::ranges::all_of(some, [&](const auto& held) {
      return bury(scorer, held.first, kBestTrump, 4).options.front().bury.size() == 4;
    });
  });
}

}  // namespace

int main() try {
  time_known_order();
  time_unknown_order();
  time_pinochle("single");
  time_pinochle("double");
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
