#include "blackjack/known/batched_sweep.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "blackjack/known/lanes.hpp"
#include "blackjack/known/sweep.hpp"

namespace faceup::blackjack {
namespace {

/// Longest first, since a vector runs for as long as its longest deck.
std::vector<const BatchedDeck*> by_length(const std::vector<const BatchedDeck*>& decks) {
  // Short decks come in great numbers, so they are counted into place and not compared.
  constexpr std::size_t kLong = 256;
  const auto bucket = [&](const BatchedDeck* deck) {
    return kLong - std::min(deck->cards.size(), kLong);
  };
  std::array<std::size_t, kLong + 1> ends{};
  for (const BatchedDeck* deck : decks) ++ends[bucket(deck)];
  const auto long_decks = static_cast<std::ptrdiff_t>(ends.front());
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<const BatchedDeck*> sorted(decks.size());
  for (const BatchedDeck* deck : decks) sorted[--ends[bucket(deck)]] = deck;
  std::sort(
      sorted.begin(), sorted.begin() + long_decks,
      [](const BatchedDeck* a, const BatchedDeck* b) { return a->cards.size() > b->cards.size(); });
  return sorted;
}

}  // namespace

std::size_t decks_per_batch(const Rules& rules) {
  Rules contest = kContestRules;
  contest.decks = rules.decks;
  return rules == contest ? lane_count() : 1;
}

void best_profits(const Rules& rules, std::span<const BatchedDeck> decks) {
  Sweep sweep(rules);
  const auto play_alone = [&](const BatchedDeck& deck) {
    *deck.profit = sweep.best_profit(deck.bets, deck.cards, 0);
  };
  const std::size_t lanes = decks_per_batch(rules);
  std::vector<const BatchedDeck*> waiting;
  waiting.reserve(decks.size());
  for (const BatchedDeck& deck : decks) {
    if (lanes > 1 && deck.bets.max <= kMaxLaneBet) {
      waiting.push_back(&deck);
    } else {
      play_alone(deck);
    }
  }
  waiting = by_length(waiting);
  for (std::span<const BatchedDeck* const> rest = waiting; !rest.empty();) {
    // A step of all the lanes costs about what Sweep takes for this many cards.
    constexpr std::size_t kBreakEven = 6;
    const std::span<const BatchedDeck* const> group = rest.first(std::min(lanes, rest.size()));
    std::size_t cards = 0;
    for (const BatchedDeck* deck : group) cards += deck->cards.size();
    if (cards < kBreakEven * group.front()->cards.size()) {
      play_alone(*group.front());
      rest = rest.subspan(1);
      continue;
    }
    const std::uint32_t unsolved = play_in_lanes(group);
    for (std::size_t lane = 0; unsolved != 0 && lane < group.size(); ++lane) {
      if ((unsolved >> lane & 1) != 0) play_alone(*group[lane]);
    }
    rest = rest.subspan(group.size());
  }
}

}  // namespace faceup::blackjack
