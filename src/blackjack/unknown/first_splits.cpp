#include "blackjack/unknown/first_splits.hpp"

#include <array>

namespace faceup::blackjack {
namespace {

/// A bound would seldom rule these out, so none is worked out.
bool is_usual_split(Card card, Card upcard) {
  if (card == Card::ace || card == Card::eight) return true;
  if (upcard == Card::ace || card == Card::five || card == Card::ten) return false;
  if (card == Card::four) return upcard == Card::five || upcard == Card::six;
  return upcard <= (card == Card::six || card == Card::nine ? Card::six : Card::seven);
}

Split::Weighted two_hands(const HandValues& values, Card card) {
  const Split split(values, card);
  return split.hands(split.waiting(2, 2), values.shoe());
}

}  // namespace

FirstSplit::FirstSplit(const HandValues& values, Card card)
    : card_(card),
      shoe_size_(values.shoe().size()),
      hands_(two_hands(values, card)),
      usual_(hands_.usual, shoe_size_) {
  if (hands_.paired) paired_.emplace(*hands_.paired, shoe_size_);
}

bool FirstSplit::moves_to(const HandValues& values) {
  const Shoe& shoe = values.shoe();
  if (shoe.size() != shoe_size_ || shoe.count(card_) != hands_.usual.counts[index_of(card_)])
    return false;
  hands_.usual.take_others_from(shoe);
  if (hands_.paired) hands_.paired->take_others_from(shoe);
  return true;
}

ProfitBound FirstSplit::bound(const HandValues& values, int cards) const {
  const Split split(values, card_);
  const std::vector<StrategyPaths::PathStart> starts = split.starts(hands_.usual_second());
  ProfitBound bound;
  if (cards == 2) {
    bound = usual_.on(values, hands_.usual, starts);
  } else {
    const StrategyPaths paths(values, starts, kMaxSplitHands, cards);
    bound = usual_.on(values, hands_.usual, paths.cut_short);
    bound.likely += profit_of(std::array{WeightedPaths{paths, hands_.usual}});
  }
  if (!paired_ || !hands_.paired) return bound;
  // These hands are too rare to be worth following.
  const ProfitBound rare = paired_->on(values, *hands_.paired, split.starts(Split::Second::pair));
  return {bound.likely + rare.likely, bound.slack + rare.slack};
}

std::optional<double> FirstSplit::value(const HandValues& values, double least) const {
  // To follow hands any further costs about as much as the value itself.
  constexpr int kMostCards = 4;
  for (int cards = 2; cards <= kMostCards && !is_usual_split(card_, values.upcard()); ++cards) {
    const auto [likely, slack] = bound(values, cards);
    if (likely + slack < least) return std::nullopt;
    if (likely >= least) break;
  }
  return Split(values, card_).value(hands_);
}

Choices FirstSplits::choices(const HandValues& values, HandId id, Hand hand) {
  if (!open_actions(values.rules(), hand).has(Action::split))
    return values.choices(id, hand, 1, std::nullopt);
  const Card card = all_hands()[id].lowest;
  const double least =
      values.draw_choices(id, hand, 1).best(0).value - kRounding * values.dealt(id);
  // These weights would serve for no other upcard, so the kept ones stay.
  if (card == values.upcard())
    return values.choices(id, hand, 1, FirstSplit(values, card).value(values, least));
  std::optional<FirstSplit>& split = kept_[index_of(card)];
  if (!split || !split->moves_to(values)) split.emplace(values, card);
  return values.choices(id, hand, 1, split->value(values, least));
}

}  // namespace faceup::blackjack
