#include "blackjack/unknown/hand_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "blackjack/unknown/split.hpp"
#include "blackjack/unknown/stand_returns.hpp"
#include "faceup/words.hpp"

namespace faceup::blackjack {
namespace {

/// The hands of two cards or more, by rising total.
std::span<const HandId> hands_by_total() {
  static const std::vector<HandId> ids = [] {
    std::vector<HandId> all(kHands);
    std::iota(all.begin(), all.end(), kEmptyHand);
    std::erase_if(all, [](HandId id) { return all_hands()[id].hand.size() < 2; });
    return sorted_by_total(all);
  }();
  return ids;
}

}  // namespace

ActionValue Choices::best(double scale, ActionSet leaving_out) const {
  std::optional<ActionValue> best;
  for (const Action action : kActions) {
    const std::optional<double> value = (*this)[action];
    if (value && !leaving_out.has(action) && (!best || *value > best->value + kRounding * scale))
      best = {action, *value};
  }
  return best.value_or(ActionValue{Action::stand, 0});
}

HandValues::HandValues(const Rules& rules, const DealerDraws& dealer, const Shoe& shoe)
    : rules_(rules),
      dealer_(dealer),
      shoe_(shoe),
      chances_(shoe),
      peeks_(rules.hole_card == HoleCard::peek) {
  const auto hands = all_hands();
  products_[kEmptyHand] = 1;
  for (HandId id = 1; id < kHands; ++id) {
    const int value = index_of(hands[id].lowest);
    products_[id] = products_[hands[id].parent] *
                    std::max(0.0, chances_.counts[value] - hands[id].counts[value] + 1);
  }

  std::array<HandId, kHands> possible;
  std::size_t size = 0;
  for (const HandId id : hands_by_total()) {
    possible[size] = id;
    size += products_[id] > 0 ? 1 : 0;
  }
  standing_.fill(0);
  find_stand_returns(dealer, chances_, std::span(possible).first(size), standing_);

  std::array<double, kHands> best;
  for (HandId id = kHands - 1; id > 0; --id) {
    const IndexedHand& indexed = hands[id];
    double hitting = 0;
    for (int index = 0; index < indexed.hits(); ++index) hitting += best[indexed.with[index]];
    standing_[id] *= products_[id];
    hitting_[id] = hitting;
    const bool may_hit = indexed.hand.total() < 21 || rules.hit_21;
    best[id] = std::max(standing_[id], may_hit ? hitting : 0);
  }
}

double HandValues::chance(HandId id) const {
  return products_[id] * chances_.table[all_hands()[id].hand.size()];
}

double HandValues::with_natural(const Chances& chances, HandId id) const {
  if (dealer_.draws_to[0] == 0) return 0;
  const IndexedHand& hand = all_hands()[id];
  const IndexedHand& hole = all_hands()[dealer_.draws[0].cards];
  const double tabled = chances.table[chances.place_of(hand) + chances.place_of(hole)];
  // A dealer who starts with a natural draws nothing.
  const int value = index_of(hole.lowest);
  if (hole.hand.size() == 0 || value == chances.pair) return tabled;
  return tabled * (chances.counts[value] - hand.counts[value]);
}

double HandValues::in_play(const Chances& chances, HandId id) const {
  return chances.table[chances.place_of(all_hands()[id])] -
         (peeks_ ? with_natural(chances, id) : 0);
}

Choices HandValues::draw_choices(HandId id, ActionSet open) const {
  const IndexedHand& indexed = all_hands()[id];
  const double stake = in_play(id);
  Choices choices;
  choices.set(Action::stand, standing_[id] - stake);
  if (open.has(Action::hit)) choices.set(Action::hit, hitting_[id] - stake);
  if (open.has(Action::double_down)) {
    double returned = 0;
    for (int index = 0; index < indexed.hits(); ++index) returned += standing_[indexed.with[index]];
    choices.set(Action::double_down, 2 * (returned - stake));
  }
  return choices;
}

Action HandValues::best_draw(HandId id, ActionSet open) const {
  if (open.has(Action::double_down)) return draw_choices(id, open).best(chance(id)).action;
  const bool hit = open.has(Action::hit) && hitting_[id] > standing_[id] + kRounding * chance(id);
  return hit ? Action::hit : Action::stand;
}

Choices HandValues::choices(HandId id, Hand hand, int hands) const {
  if (is_natural(rules_, hand, hands)) {
    const double pays =
        static_cast<double>(rules_.natural_pays.value_or(Money()).hundredths()) / 100;
    Choices natural;
    natural.set(Action::stand, pays * (chance(id) - chance_with_natural(id)));
    return natural;
  }
  const ActionSet open = open_actions(rules_, hand, hands);
  Choices choices = draw_choices(id, open);
  if (open.has(Action::split)) {
    const Card card = all_hands()[id].lowest;
    const bool splits_again = card != Card::ace || rules_.resplit_aces;
    choices.set(Action::split,
                split_value(*this, card, splits_again ? rules_.split_hands - hands + 1 : 2));
  }
  if (open.has(Action::surrender)) choices.set(Action::surrender, -in_play(id) / 2);
  if (rules_.surrender == Surrender::early && hands == 1 && hand.size() == 2) {
    // It also escapes the naturals that the other actions lose to.
    choices.set(Action::surrender, lost_to_peek(id) - chance(id) / 2);
  }
  return choices;
}

// When a card is needed, each earlier hand holds at most a live total and one card more, the hand
// in play is live, and the dealer holds at most two tens or a total that draws.
void check_round_fits(const Rules& rules, const Shoe& shoe, int hands) {
  int points = 0;
  int highest = 0;
  int most_alike = 1;
  for (const Card card : kValues) {
    points += shoe.count(card) * value_of(card);
    if (shoe.count(card) > 0) highest = value_of(card);
    most_alike = std::max(most_alike, shoe.count(card));
  }
  const int live = rules.hit_21 ? 21 : 20;
  const int needed = (std::min(hands, most_alike) - 1) * (live + highest) + live + 20 + 1;
  if (points < needed) {
    throw InputError(
        fmt::format("a round could run out of cards: the shoe's {} add up to {} with aces as 1, "
                    "and exact values "
                    "under these rules need {}{}",
                    counted(shoe.size(), "card"), points, needed,
                    hands > 1 ? " (less with a lower split_hands)" : ""));
  }
}

}  // namespace faceup::blackjack
