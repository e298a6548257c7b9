#include "faceup/blackjack/advise.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "blackjack/unknown/hand_values.hpp"
#include "faceup/words.hpp"

namespace faceup::blackjack {
namespace {

void check_situation(const Rules& rules, const Situation& situation) {
  const std::vector<Card>& cards = situation.hand;
  if (cards.size() < 2) {
    throw InputError(
        fmt::format("found a hand of {}, expected two or more", counted(cards.size(), "card")));
  }
  Hand hand;
  for (const Card card : cards) {
    hand.add(card);
    if (hand.bust()) throw InputError("the hand is bust, so it has no choice to make");
  }
  if (situation.hole && rules.hole_card == HoleCard::none) {
    throw InputError("there is no hole card to see: hole_card is none");
  }
  if (situation.after_split && rules.split_hands == 1) {
    throw InputError("no hand comes from a split: split_hands is 1");
  }
  if (situation.after_split && hand.starts_with_ace() && hand.size() > 2 && !rules.hit_split_aces) {
    throw InputError(
        "a split ace gets one card, as hit_split_aces is false: if another card was split, put it "
        "first");
  }
}

/// `unseen` is without the hand.
DealerOdds dealer_odds(const DealerDraws& dealer, const Shoe& unseen, bool peeked) {
  std::array<double, DealerDraws::kStrengths.size()> chances{};
  std::size_t strength = 0;
  for (std::size_t at = 0; at < dealer.draws.size(); ++at) {
    while (at == dealer.draws_to[strength]) ++strength;
    double chance = dealer.draws[at].orders;
    for (HandId id = dealer.draws[at].cards; id != kEmptyHand && chance > 0;
         id = all_hands()[id].parent) {
      const IndexedHand& drawn = all_hands()[id];
      const int left = unseen.count(drawn.lowest) - drawn.counts[index_of(drawn.lowest)] + 1;
      chance *= left > 0
                    ? static_cast<double>(left) / std::max(1, unseen.size() - drawn.hand.size() + 1)
                    : 0;
    }
    chances[strength] += chance;
  }
  const double given = peeked ? 1 - chances[0] : 1;
  DealerOdds odds;
  odds.natural = peeked ? 0 : chances[0];
  odds.bust = 1 - odds.natural;
  for (std::size_t total = 0; total < odds.totals.size(); ++total) {
    odds.totals[total] = chances[odds.totals.size() - total] / given;
    odds.bust -= odds.totals[total];
  }
  if (odds.bust < kRounding) odds.bust = 0;
  return odds;
}

/// The round ends at the peek, unless the player surrenders before it.
void advise_against_natural(const Rules& rules, const Situation& situation, Advice& advice) {
  if (situation.after_split || situation.hand.size() > 2) {
    throw InputError("the dealer has a natural, so the round ended before this hand could be made");
  }
  const bool ties = is_natural(rules, Hand(situation.hand));
  advice.values = {{Action::stand, ties ? 0.0 : -1.0}};
  if (!ties && rules.surrender == Surrender::early)
    advice.values.push_back({Action::surrender, -0.5});
  advice.best = advice.values.back().action;
}

}  // namespace

Advice advise(const Rules& rules, const Shoe& shoe, const Situation& situation) {
  validate(rules);
  check_situation(rules, situation);
  std::vector<Card> shown = {situation.upcard};
  if (situation.hole) shown.push_back(*situation.hole);
  const Shoe rest = shoe.without(shown);
  const Shoe unseen = rest.without(situation.hand);
  const Hand hand(situation.hand);
  const int hands = situation.after_split ? 2 : 1;
  const bool may_split = open_actions(rules, hand, hands).has(Action::split);
  check_round_fits(rules, shoe, may_split ? rules.split_hands - hands + 1 : 1);

  const DealerDraws dealer(rules, Hand(shown));
  const HandValues values(rules, dealer, rest);
  const HandId id = id_of(situation.hand);
  const double natural = values.chance_with_natural(id) / values.chance(id);
  const bool peeks = rules.hole_card == HoleCard::peek;
  const bool ends_at_peek = peeks && natural > 1 - kRounding;
  const bool first_choice = hands == 1 && hand.size() == 2;

  Advice advice;
  advice.dealer = dealer_odds(dealer, unseen, peeks && !ends_at_peek);
  if (rules.insurance && situation.upcard == Card::ace && first_choice)
    advice.insurance = 3 * natural - 1;
  if (ends_at_peek) {
    advise_against_natural(rules, situation, advice);
    return advice;
  }

  const Choices choices = values.choices(id, hand, hands);
  advice.best = choices.best(values.chance(id)).action;
  for (const Action action : kActions) {
    const std::optional<double> value = choices[action];
    if (value)
      advice.values.push_back(
          {action, action == Action::surrender ? -0.5 : *value / values.in_play(id)});
  }
  if (rules.surrender == Surrender::early && choices[Action::surrender] &&
      values.lost_to_peek(id) > 0) {
    const double playing =
        choices.best(values.chance(id), ActionSet().with(Action::surrender)).value;
    advice.before_peek = (playing - values.lost_to_peek(id)) / values.chance(id);
  }
  return advice;
}

}  // namespace faceup::blackjack
