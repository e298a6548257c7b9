#include "blackjack/unknown/first_splits.hpp"

#include <cmath>

#include "core/lists.hpp"
#include "support/support.hpp"

namespace faceup::test {
namespace {

using namespace blackjack;

/// It has a pair of each value even without two cards of the dealer's.
Shoe any_shoe_with_pairs() {
  std::array<int, kValues.size()> counts{};
  const int most = pick({5, 12, 40, 4000});
  for (int& count : counts) count = pick(4, most);
  counts.back() += 4;
  return Shoe(counts);
}

std::vector<Card> any_shown() {
  std::vector<Card> shown(pick({1, 1, 2}));
  for (Card& card : shown) card = kValues[pick(0, 9)];
  return shown;
}

void check_bounds(const HandValues& values, Card card) {
  Split split(values, card);
  const double value = split.value(split.hands(split.waiting(2, 2), values.shoe()));
  for (const int cards : {2, 3, 4, 21}) {
    const auto [likely, slack] = FirstSplit(values, card).bound(values, cards);
    RC_ASSERT(likely + slack >= value - 1e-15);
  }
}

RC_GTEST_PROP(FirstSplit, IsWorthNoMoreThanItsBounds, ()) {
  Rules rules = any_blackjack_rules();
  rules.split_hands = pick(2, 4);
  const std::vector<Card> shown = any_shown();
  const Card card = kValues[pick(0, 9)];
  std::array<int, kValues.size()> counts{};
  const int most = pick({6, 40, 4000});
  for (int& count : counts) count = pick({0, 1, pick(0, most), pick(0, most)});
  counts[index_of(card)] += 2;
  counts.back() += 14;
  const auto hole_among = std::span(kValues).last(shown.size() == 1 ? pick({0, 0, 4}) : 0);
  check_bounds(HandValues(rules, shown, Shoe(counts), id_of({&card, 1}), hole_among), card);
}

// Nearly all rounds have the same cards here, which leaves the bound little to spare.
RC_GTEST_PROP(FirstSplit, IsWorthNoMoreThanItsBoundsInAShoeOfSixes, ()) {
  Rules rules = any_blackjack_rules();
  rules.split_hands = pick(2, 4);
  const Card upcard = Card::seven;
  const Card card = Card::eight;
  const Shoe shoe({3, 0, 12, 0, 2, 1011, 5, 5, 7, 7});
  check_bounds(HandValues(rules, {&upcard, 1}, shoe, id_of({&card, 1})), card);
}

TEST(SplitBound, GivesItsWorkedExample) {
  for (const bool may_double_later : {false, true}) {
    Rules rules = preset("strip");
    rules.double_any_cards = may_double_later;
    const Card upcard = Card::nine;
    const HandValues values(rules, {&upcard, 1}, Shoe::of_decks(6).without(upcard));
    const Chances split(values.shoe(), Card::five, {0, 2});
    const StrategyPaths::PathStart start = {id_of(Card::five, Card::four), Hand(parse_cards("54"))};
    const auto [likely, slack] = SplitBound(split, 311).on(values, split, {&start, 1});

    const auto ratio = [](int cards) { return 2.0 * 23 / (311 - cards); };
    const double hit = values.choices(start.id, start.hand)[Action::hit].value_or(0);
    EXPECT_NEAR(likely, ratio(2) * hit, 1e-18);

    const double stakes = (may_double_later ? 2 : 1) * values.dealt(start.id);
    const double per_card = summed(kValues, [&](Card card) {
      return values.shoe().count(card) * std::pow(0.75, value_of(card)) / 309;
    });
    double rises = 0;
    for (int more = 0; more < 32; ++more) {
      const double fit = std::pow(per_card, more) / std::pow(0.75, may_double_later ? 29 : 19);
      rises += std::min(hit + stakes, 2 * stakes * fit) * (ratio(3 + more) - ratio(2 + more));
    }
    EXPECT_NEAR(slack, rises, 1e-17);
  }
}

RC_GTEST_PROP(FirstSplits, LeaveOutNoBestChoiceFromOneUpcardToTheNext, ()) {
  const Rules rules = any_blackjack_rules();
  const Shoe shoe = any_shoe_with_pairs();
  FirstSplits splits;
  for (int start = 0; start < 3; ++start) {
    const std::vector<Card> shown = any_shown();
    const HandValues values(rules, shown, shoe.without(shown));
    for (const Card card : kValues) {
      const HandId id = id_of(card, card);
      const Hand hand = all_hands()[id].hand;
      const ActionValue best = values.choices(id, hand).best(values.chance(id));
      const ActionValue found = splits.choices(values, id, hand).best(values.chance(id));
      RC_ASSERT(found.action == best.action);
      RC_ASSERT(std::abs(found.value - best.value) < 1e-15);
    }
  }
}

TEST(FirstSplit, IsRuledOutWhereItIsAClearMistake) {
  const Rules rules = preset("strip");
  const Card upcard = Card::nine;
  const HandValues values(rules, {&upcard, 1}, Shoe::of_decks(6).without(upcard));
  FirstSplits splits;
  for (const Card card : kValues) {
    const HandId id = id_of(card, card);
    EXPECT_EQ(splits.choices(values, id, all_hands()[id].hand)[Action::split].has_value(),
              card == Card::ace || card == Card::eight || card == Card::nine)
        << value_of(card);
  }
}

}  // namespace
}  // namespace faceup::test
