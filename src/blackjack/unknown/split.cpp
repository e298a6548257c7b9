// With the strategy fixed, one hand's draws do not change another's value, except for the second
// cards, which decide on resplitting. So a split is worth a sum of single hands' values, each with
// some pair cards and some other cards known to be gone. Inclusion and exclusion turn "other cards
// gone" into "more pair cards gone", which leaves one set of whole-number weights.
//
// Take 8,8 and a limit of three hands, and write P for an eight and N for any other second card.
// The second cards can fall as N N (two hands), as P (three hands, none begun) or as N P (three
// hands, one done). In N N each of the two hands has an N of its own and sees one N gone. "An N
// gone" is "any card gone" less "a P gone", and any card gone changes nothing. So N N counts a
// hand twice as it stands, and minus twice with one more eight gone: the weights {0, 2, -2},
// where the first pair card gone is the partner that it was split from.

#include "blackjack/unknown/split.hpp"

namespace faceup::blackjack {
namespace {

void list_second_cards(Waiting waiting, SecondCards so_far, std::vector<SecondCards>& all) {
  if (waiting.hands == 0 || waiting.splits == 0)
    return all.push_back({so_far.pairs, so_far.others, waiting.hands});
  list_second_cards({waiting.hands - 1, waiting.splits}, {so_far.pairs, so_far.others + 1}, all);
  list_second_cards({waiting.hands + 1, waiting.splits - 1}, {so_far.pairs + 1, so_far.others},
                    all);
}

}  // namespace

void SecondCards::weigh(Chances::PairWeights& weights, int times, int own, int partners) const {
  const int gone = others - own;
  for (int more = 0; more <= gone; ++more) {
    weights[partners + pairs + more] += times;
    times = -times * (gone - more) / (more + 1);
  }
}

std::vector<SecondCards> second_cards(Waiting waiting) {
  std::vector<SecondCards> all;
  all.reserve(16);
  list_second_cards(waiting, {}, all);
  return all;
}

Waiting Split::waiting(int hands, int in_all) const {
  const Rules& rules = values_.rules();
  return {hands, may_split_again(rules, card_) ? rules.split_hands - in_all : 0};
}

std::vector<StrategyPaths::PathStart> Split::starts(Second second) const {
  std::vector<StrategyPaths::PathStart> starts;
  starts.reserve(kValues.size());
  for (const Card card : kValues) {
    const HandId id = id_of(card_, card);
    if ((second == Second::any || (second == Second::pair) == (card == card_)) &&
        values_.product(id) > 0)
      starts.push_back({id, Hand(std::array{card_, card})});
  }
  return starts;
}

const StrategyPaths& Split::paths(Second second) {
  std::optional<StrategyPaths>& made = paths_[static_cast<int>(second)];
  return made ? *made : made.emplace(values_, starts(second), kMaxSplitHands);
}

Split::Weighted Split::hands(Waiting waiting, const Shoe& shoe) const {
  Chances::PairWeights with_other{};
  Chances::PairWeights with_pair{};
  for (const SecondCards& fall : second_cards(waiting)) {
    fall.weigh(with_other, fall.others, 1, 1);
    fall.weigh(with_other, fall.free, 0, 1);
    fall.weigh(with_pair, fall.free, 0, 1);
  }
  Weighted made = {Chances(shoe, card_, with_other), std::nullopt};
  if (waiting.splits > 0) made.paired.emplace(shoe, card_, with_pair);
  return made;
}

double Split::value(const Weighted& hands) {
  const WeightedPaths usual = {paths(hands.usual_second()), hands.usual};
  if (!hands.paired) return profit_of({&usual, 1});
  return profit_of(std::array{usual, WeightedPaths{paths(Second::pair), *hands.paired}});
}

}  // namespace faceup::blackjack
