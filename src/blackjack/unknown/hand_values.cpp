#include "blackjack/unknown/hand_values.hpp"

#include <algorithm>

#include "blackjack/unknown/split.hpp"
#include "core/words.hpp"

namespace faceup::blackjack {
namespace {

/// What the hands with one more card give back together. A bust gives nothing.
double after_a_card(const ByHand& returns, HandId id) {
  const IndexedHand& indexed = all_hands()[id];
  double sum = 0;
  for (int index = 0; index < indexed.hits(); ++index) sum += returns[indexed.with[index]];
  return sum;
}

}  // namespace

void Choices::add(const Choices& other, double times) {
  for (const Action action : kActions) {
    if (const std::optional<double> value = other[action])
      set(action, (*this)[action].value_or(0) + times * *value);
  }
}

ActionValue Choices::best(double scale, ActionSet leaving_out) const {
  std::optional<ActionValue> best;
  for (const Action action : kActions) {
    const std::optional<double> value = (*this)[action];
    if (value && !leaving_out.has(action) && (!best || *value > best->value + kRounding * scale))
      best = {action, *value};
  }
  return best.value_or(ActionValue{Action::stand, 0});
}

HandValues::HandValues(const Rules& rules, std::span<const Card> shown, const Shoe& shoe,
                       HandId from, std::span<const Card> hole_among)
    : rules_(rules),
      dealer_(hole_among.empty()
                  ? DealerDraws::to(rules, shown)
                  : std::make_shared<const DealerDraws>(rules, Hand(shown), hole_among)),
      shoe_(shoe),
      chances_(shoe),
      upcard_(shown.front()) {
  const std::vector<HandId> ids = hands_from(from);
  find_products(ids);
  std::array lists = {StandingHands{chances_, {}, standing_}};
  // From so many cards up, the hands that cannot be dealt seldom cost more than a plan without
  // them.
  constexpr int kCardsForEveryHand = 40;
  if (from == kEmptyHand && rules.charlie == 0 && shoe.size() >= kCardsForEveryHand) {
    find_stand_returns(dealer_->sums_for(Card::ace), StandPlan::for_every_hand(), lists);
  } else {
    for (const HandId id : ids) standing_[id] = 0;
    lists[0].ids = filtered(ids, [&](HandId id) { return products_[id] > 0; });
    find_returns(lists);
  }

  if (rules.double_any_cards && !rules.double_after_split && rules.split_hands > 1)
    split_plays_.emplace(Plays());
  for (std::size_t at = ids.size(); at-- > 0;) {
    const HandId id = ids[at];
    standing_[id] *= products_[id];
    find_play(id, rules.double_any_cards, plays_);
    if (split_plays_) find_play(id, false, *split_plays_);
  }
}

void HandValues::find_products(std::span<const HandId> ids) {
  const auto hands = all_hands();
  const Counts first = hands[ids[0]].counts;
  // What the first, second and later cards of each value that are added multiply a product by.
  std::array<std::array<double, 22>, kValues.size()> steps;
  for (const Card card : kValues) {
    for (int added = 1; added * value_of(card) <= 21; ++added) {
      const int left = std::max(0, shoe_.count(card) - first[index_of(card)] - (added - 1));
      steps[index_of(card)][added] = card == Card::ace ? std::min(left, 1) : left;
    }
  }
  products_[ids[0]] = first[0] <= shoe_.count(Card::ace) ? chances_.product(first) : 0;
  for (std::size_t at = 1; at < ids.size(); ++at) {
    // What was added to the first hand. One card less than that came earlier.
    const IndexedHand& added = hands[at];
    products_[ids[at]] =
        products_[ids[added.parent]] * steps[index_of(added.lowest)][added.of_lowest];
  }
  if (rules_.charlie == 0) return;
  for (const HandId id : ids.subspan(1)) {
    if (hands[id].hand.size() > rules_.charlie) products_[id] = 0;
  }
}

void HandValues::find_returns(std::span<StandingHands> lists) const {
  for (StandingHands& list : lists) {
    if (rules_.charlie == 0) break;
    std::erase_if(list.ids, [&](HandId id) {
      if (!is_charlie(rules_, all_hands()[id].hand)) return false;
      const Held held = Held::in(id);
      list.returns[id] = 2 * (list.chances.factors[list.chances.place_of(held)] -
                              list.chances.followed_by(held, dealer_->unpaid()));
      return true;
    });
  }
  find_stand_returns(dealer_->sums_for(kValues[lists.front().chances.pair]), lists);
}

inline void HandValues::find_play(HandId id, bool may_double, Plays& plays) const {
  const Hand hand = all_hands()[id].hand;
  double best = standing_[id];
  const auto consider = [&](Action action, double returned) {
    if (returned <= best || returned <= best + kRounding * dealt(id) || !may_act(rules_, hand))
      return;
    plays.best[id] = action;
    best = returned;
  };
  if (hand.low() < 21) consider(Action::hit, after_a_card(plays.returns, id));
  if (may_double && may_double_on(rules_, hand.total())) {
    // Less the second stake.
    consider(Action::double_down,
             2 * after_a_card(standing_, id) - products_[id] * at_risk(chances_, id));
  }
  plays.returns[id] = best;
}

double HandValues::insurance_gain(HandId id) const {
  if (!offers_insurance(rules_, upcard_)) return 0;
  return std::max(0.0, insurance_value(chance_with_natural(id) / chance(id))) * chance(id) / 2;
}

double HandValues::at_risk(const Chances& chances, HandId id) const {
  const Held held = Held::in(id);
  return chances.factors[chances.place_of(held)] -
         (takes_one_bet() ? chances.followed_by(held, dealer_->unpaid()) : 0);
}

Choices HandValues::draw_choices(HandId id, Hand hand, int hands) const {
  const ActionSet open = open_actions(rules_, hand, hands);
  const double stake = products_[id] * at_risk(chances_, id);
  Choices choices;
  choices.set(Action::stand, standing_[id] - stake);
  if (open.has(Action::hit))
    choices.set(Action::hit, after_a_card(plays(hands).returns, id) - stake);
  if (open.has(Action::double_down))
    choices.set(Action::double_down, 2 * (after_a_card(standing_, id) - stake));
  return choices;
}

Choices HandValues::choices(HandId id, Hand hand, int hands) const {
  if (!open_actions(rules_, hand, hands).has(Action::split))
    return choices(id, hand, hands, std::nullopt);
  Split split(*this, all_hands()[id].lowest);
  return choices(id, hand, hands, split.value(split.hands(split.waiting(2, hands + 1), shoe_)));
}

Choices HandValues::choices(HandId id, Hand hand, int hands, std::optional<double> split) const {
  if (is_natural(rules_, hand, hands)) {
    Choices natural;
    natural.set(Action::stand, as_double(rules_.natural_pays.value_or(Money())) *
                                   (chance(id) - chance_with_natural(id)));
    return natural;
  }
  const ActionSet open = open_actions(rules_, hand, hands);
  Choices choices = draw_choices(id, hand, hands);
  if (open.has(Action::surrender)) choices.set(Action::surrender, -in_play(id) / 2);
  if (split) choices.set(Action::split, *split);
  if (takes_one_bet() && !peeks()) {
    for (const Action action : kActions) {
      if (const auto value = choices[action]) choices.set(action, *value - chance_with_natural(id));
    }
  }
  if (may_surrender_early(rules_, hand, upcard_, hands)) {
    choices.set(Action::surrender,
                early_surrender_value(chance(id), lost_to_peek(id), insurance_gain(id)));
  }
  return choices;
}

namespace {

/// With aces as 1.
int points_in(const Shoe& shoe) {
  return summed(kValues, [&](Card card) { return shoe.count(card) * value_of(card); });
}

// When a card is needed, each earlier hand holds at most a live total and one card more, the hand
// in play is live, and the dealer holds at most two tens or a total that draws.
int points_needed(const Rules& rules, const Shoe& shoe, int hands) {
  int highest = 0;
  int most_alike = 1;
  for (const Card card : kValues) {
    if (shoe.count(card) > 0) highest = value_of(card);
    most_alike = std::max(most_alike, shoe.count(card));
  }
  const int live = may_act(rules, Hand(std::array{Card::ten, Card::ten, Card::ace})) ? 21 : 20;
  return (std::min(hands, most_alike) - 1) * (live + highest) + live + 20 + 1;
}

}  // namespace

bool round_fits(const Rules& rules, const Shoe& shoe, int hands) {
  return points_in(shoe) >= points_needed(rules, shoe, hands);
}

void check_round_fits(const Rules& rules, const Shoe& shoe, int hands) {
  if (round_fits(rules, shoe, hands)) return;
  const bool fewer_need_less = points_needed(rules, shoe, 1) < points_needed(rules, shoe, hands);
  throw InputError(
      formatted("a round could run out of cards: the shoe's {} add up to {} with aces as 1, and "
                "exact values under these rules need {}{}",
                counted(shoe.size(), "card"), points_in(shoe), points_needed(rules, shoe, hands),
                fewer_need_less ? " (less with a lower split_hands)" : ""));
}

}  // namespace faceup::blackjack
