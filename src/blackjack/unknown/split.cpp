// With the strategy fixed, one hand's draws do not change another's value, except for the second
// cards, which decide on resplitting. So a split is worth a sum of single hands' values, each with
// some pair cards and some other cards known to be gone. Inclusion and exclusion turn "other cards
// gone" into "more pair cards gone", which leaves one set of whole-number weights.
//
// Take 8,8 and a limit of three hands, and write P for an eight and N for any other second card.
// The second cards can fall as N N (two hands), as P (three hands, none begun) or as N P (three
// hands, one done). In N N each of the two hands has an N of its own and sees one N gone. "An N
// gone" is "any card gone" less "a P gone", and any card gone changes nothing. So N N counts a
// hand twice as it stands, and minus twice with one more eight gone: the weights {2, -2}.

#include "blackjack/unknown/split.hpp"

#include <vector>

#include "blackjack/unknown/stand_returns.hpp"

namespace faceup::blackjack {
namespace {

/// How much a single hand counts, by what its second card is.
struct SplitWeights {
  explicit SplitWeights(int limit) {
    // Ending below the limit: every hand has drawn a card that is no pair card.
    for (int hands = 2; hands < limit; ++hands)
      add(other, orders_of(hands - 2, hands - 1) * hands, hands - 2, hands - 1);
    // Reaching the limit after `done` hands have: the remaining ones keep any card.
    for (int done = 0; done <= limit - 2; ++done) {
      const int orders = limit == 2 ? 1 : orders_of(limit - 3, done);
      if (done > 0) add(other, orders * done, limit - 2, done - 1);
      add(other, orders * (limit - done), limit - 2, done);
      add(pair, orders * (limit - done), limit - 2, done);
    }
  }

  /// The orders in which that many pair cards and others can come as second cards, with a hand
  /// still waiting for one after them. A pair card makes one more hand wait, and any other one
  /// fewer.
  static int orders_of(int pairs, int others) {
    if (pairs < 0 || others < 0 || 2 + pairs - others < 1) return 0;
    if (pairs + others == 0) return 1;
    return orders_of(pairs - 1, others) + orders_of(pairs, others - 1);
  }

  static void add(Chances::Weights& weights, int times, int pairs_gone, int others_gone) {
    for (int more = 0; more <= others_gone; ++more) {
      weights[pairs_gone + more] += times;
      times = -times * (others_gone - more) / (more + 1);
    }
  }

  Chances::Weights other{};
  Chances::Weights pair{};
};

/// Follows the strategy from some two-card hands to all the hands that it stands on.
class SplitHand {
 public:
  SplitHand(const HandValues& values, Card card, const Chances::Weights& weights)
      : values_(values), card_(card), chances_(values.shoe(), card, weights) {
    for (int held = 1; held < std::ssize(pair_products_); ++held) {
      pair_products_[held] = pair_products_[held - 1] * (values.shoe().count(card) - held + 1);
    }
  }

  void deal(Card second) {
    const HandId id = id_of(card_, second);
    if (values_.product(id) == 0) return;
    const Action action = values_.best_draw(
        id, open_actions(values_.rules(), Hand(std::array{card_, second}), kMaxSplitHands));
    staked_ += (action == Action::double_down ? 2 : 1) * values_.in_play(chances_, id) * others(id);
    if (action == Action::stand) {
      stand(id, 1);
    } else if (action == Action::hit) {
      each_hit(id, [&](HandId next) { reach(next, 1); });
    } else {
      each_hit(id, [&](HandId next) { stand(next, 2); });
    }
  }

  double value() {
    // Hands join the queue in order of size, so all the ways to one are counted before its turn.
    for (std::size_t turn = 0; turn < queue_.size(); ++turn) {  // NOLINT(modernize-loop-convert)
      const HandId id = queue_[turn];
      if (values_.best_draw(id, open_actions(values_.rules(), hands_[id].hand)) == Action::hit) {
        each_hit(id, [&](HandId next) { reach(next, ways_[id]); });
      } else {
        stand(id, ways_[id]);
      }
    }
    ByHand returns;
    find_stand_returns(values_.dealer(), chances_, sorted_by_total(standing_), returns);
    double returned = 0;
    for (const HandId id : standing_) returned += stakes_[id] * returns[id] * others(id);
    return returned - staked_;
  }

 private:
  template <class Visit>
  void each_hit(HandId id, const Visit& visit) const {
    for (int index = 0; index < hands_[id].hits(); ++index) {
      if (const HandId next = hands_[id].with[index]; values_.product(next) > 0) visit(next);
    }
  }

  void reach(HandId id, std::uint32_t ways) {
    if (ways_[id] == 0) queue_.push_back(id);
    ways_[id] += ways;
  }

  void stand(HandId id, std::uint32_t stakes) {
    if (stakes_[id] == 0) standing_.push_back(id);
    stakes_[id] += stakes;
  }

  /// The falling counts of the hand's cards that are no pair cards.
  [[nodiscard]] double others(HandId id) const {
    return values_.product(id) / pair_products_[hands_[id].counts[index_of(card_)]];
  }

  const HandValues& values_;
  std::span<const IndexedHand, kHands> hands_ = all_hands();
  Card card_;
  Chances chances_;
  std::array<double, 22> pair_products_ = {1};
  double staked_ = 0;
  /// By hand: the orders of cards that reach it, and the stakes that stand on it over all orders.
  std::vector<std::uint32_t> ways_ = std::vector<std::uint32_t>(kHands);
  std::vector<std::uint32_t> stakes_ = std::vector<std::uint32_t>(kHands);
  std::vector<HandId> queue_;
  std::vector<HandId> standing_;
};

}  // namespace

double split_value(const HandValues& values, Card card, int hands) {
  const SplitWeights weights(hands);
  const bool alike = weights.pair == weights.other;
  SplitHand with_other(values, card, weights.other);
  for (const Card second : kValues) {
    if (second != card || alike) with_other.deal(second);
  }
  if (alike) return with_other.value();
  SplitHand with_pair(values, card, weights.pair);
  with_pair.deal(card);
  return with_other.value() + with_pair.value();
}

}  // namespace faceup::blackjack
