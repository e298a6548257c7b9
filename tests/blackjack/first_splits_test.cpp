#include "blackjack/unknown/first_splits.hpp"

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

RC_GTEST_PROP(FirstSplit, IsWorthNoMoreThanItsBounds, ()) {
  Rules rules = any_blackjack_rules();
  rules.split_hands = pick(2, 4);
  const std::vector<Card> shown = any_shown();
  const Card card = kValues[pick(0, 9)];
  const auto hole_among = std::span(kValues).last(shown.size() == 1 ? pick({0, 0, 4}) : 0);
  const HandValues values(rules, shown, any_shoe_with_pairs().without(shown), id_of({&card, 1}),
                          hole_among);
  Split split(values, card);
  const double value = split.value(split.hands(split.waiting(2, 2), values.shoe()));
  for (const int cards : {2, 3, 4, 21}) {
    const auto [likely, slack] = FirstSplit(values, card).bound(values, cards);
    RC_ASSERT(likely + slack >= value - 1e-15);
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
