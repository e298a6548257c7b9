// Split hands share a dealer, so their results are not independent. The chance that two hands end
// on given cards, and the dealer on a given total, depends only on all their cards together: the
// kernel finds it once for each such union. That gives the whole spread of two hands. A variance
// needs no more than that under any limit, since the square of a sum is a sum over pairs.
//
// Bust hands are many, so they are never listed. Each hand is counted as lost when it is dealt, and
// each later step moves its chance from one result to another: a double from losing 1 to losing 2,
// and a stand from losing its stake to what the showdown gives.

#include <algorithm>
#include <cmath>
#include <map>

#include "blackjack/unknown/first_splits.hpp"
#include "blackjack/unknown/openings.hpp"
#include "blackjack/unknown/stand_returns.hpp"
#include "core/open_map.hpp"
#include "core/pieces.hpp"

namespace faceup::blackjack {
namespace {

/// A hand that ends so.
struct HandEnd {
  int stake = 0;
  int strength = kPlayerBust;

  friend auto operator<=>(const HandEnd&, const HandEnd&) = default;
};

/// Some stops that all move chance between the same two ends of a hand. A stake of 0 is none.
struct Transfers {
  HandEnd from;
  HandEnd to;
  std::vector<Held> held = {};
  std::vector<double> ways = {};
};

std::vector<Transfers> transfers_of(const StrategyPaths& paths) {
  std::map<HandEnd, Transfers> by_end;
  const auto add = [&](HandEnd from, HandEnd to, StrategyPaths::PathStop stop) {
    Transfers& transfers = by_end.try_emplace(to, Transfers{from, to}).first->second;
    transfers.held.push_back(Held::in(stop.id));
    transfers.ways.push_back(stop.ways);
  };
  const auto add_stand = [&](int stake, StrategyPaths::PathStop stop) {
    const Hand hand = all_hands()[stop.id].hand;
    // No natural gets here, and all totals below 17 fare alike.
    const int strength = std::max(16, player_strength(paths.values.rules(), hand, kMaxSplitHands));
    add({stake}, {stake, strength}, stop);
  };
  for (const StrategyPaths::PathStop stop : paths.dealt) add({0}, {1}, stop);
  for (const StrategyPaths::PathStop stop : paths.doubles) add({1}, {2}, stop);
  for (const StrategyPaths::PathStop stop : paths.stands) add_stand(1, stop);
  for (const StrategyPaths::PathStop stop : paths.doubled_stands) add_stand(2, stop);
  std::vector<Transfers> all;
  all.reserve(by_end.size());
  for (auto& [end, transfers] : by_end) all.push_back(std::move(transfers));
  return all;
}

/// Chances by what hands pay, from -4 to 4 bets, and by whether the dealer has a natural.
class PayChances {
 public:
  /// Of one hand, or of two together.
  void add(const Transfers& one, const Transfers* other, const DealerEnds& ends) {
    for (std::size_t at = 0; at < ends.chances.size(); ++at) {
      const int dealer = DealerEnds::kStrengths[at];
      each_end(one, dealer, ends.chances[at], [&](int paid, double chance) {
        if (other == nullptr) return put(dealer, paid, 0, chance);
        each_end(*other, dealer, chance,
                 [&](int more, double both) { put(dealer, paid, more, both); });
      });
    }
  }

  /// Calls `visit(dealer has a natural, one hand's pay, the other's, chance)`.
  template <class Visit>
  void each(const Visit& visit) const {
    for (int at = 0; at < std::ssize(chances_); ++at)
      visit(at >= kPays * kPays, at / kPays % kPays - 2, at % kPays - 2, chances_[at]);
  }

 private:
  static constexpr int kPays = 5;

  template <class Visit>
  static void each_end(const Transfers& transfers, int dealer, double chance, const Visit& visit) {
    visit(transfers.to.stake * showdown(transfers.to.strength, dealer), chance);
    if (transfers.from.stake != 0) visit(-transfers.from.stake, -chance);
  }

  void put(int dealer, int paid, int more, double chance) {
    chances_[(int{dealer == kNatural} * kPays + paid + 2) * kPays + more + 2] += chance;
  }

  std::array<double, std::size_t{2} * kPays * kPays> chances_{};
};

/// Weighted by the chance of the cards.
std::vector<DealerEnds> ends_after(const DealerDraws& dealer, const Chances& chances,
                                   std::span<const Held> held) {
  std::vector<DealerEnds> ends(held.size());
  find_dealer_ends(dealer.sums_for(kValues[chances.pair]), chances, held, ends);
  for (std::size_t at = 0; at < held.size(); ++at) {
    const double product = chances.product(held[at].counts);
    for (double& chance : ends[at].chances) chance *= product;
  }
  return ends;
}

PayChances of_one_hand(const StrategyPaths& paths, const Chances& chances) {
  PayChances results;
  for (const Transfers& transfers : transfers_of(paths)) {
    const std::vector<DealerEnds> ends = ends_after(paths.values.dealer(), chances, transfers.held);
    DealerEnds sum;
    for (std::size_t at = 0; at < ends.size(); ++at) sum.add(ends[at], transfers.ways[at]);
    results.add(transfers, nullptr, sum);
  }
  return results;
}

/// Every stop of one hand with every stop of another.
class TwoHands {
 public:
  TwoHands(const StrategyPaths& one, const StrategyPaths& other)
      : alike_(&one == &other), one_(transfers_of(one)), other_(transfers_of(other)) {
    // How many unions there were once this one was listed, so 0 if it is new.
    OpenMap<std::uint32_t, /*kRoomy=*/true> numbers;
    each_block([&](const Transfers& first, const Transfers& second, int) {
      for (const Held held : first.held) {
        for (const Held more : second.held) {
          const Counts both = held.counts + more.counts;
          std::uint32_t& number = numbers[both.bits()];
          if (number == 0) {
            unions_.push_back({both, held.size + more.size});
            number = static_cast<std::uint32_t>(unions_.size());
          }
          places_.push_back(number - 1);
        }
      }
    });
  }

  /// Which of the two hands pays what is not kept.
  [[nodiscard]] PayChances results(const DealerDraws& dealer, const Chances& chances) const {
    const std::vector<DealerEnds> ends = ends_after(dealer, chances, unions_);
    PayChances results;
    const std::uint32_t* place = places_.data();
    each_block([&](const Transfers& first, const Transfers& second, int orders) {
      DealerEnds sum;
      for (const double ways : first.ways) {
        DealerEnds row;
        for (const double more : second.ways) row.add(ends[*place++], more);
        sum.add(row, orders * ways);
      }
      results.add(first, &second, sum);
    });
    return results;
  }

 private:
  template <class Visit>
  void each_block(const Visit& visit) const {
    for (std::size_t first = 0; first < one_.size(); ++first) {
      for (std::size_t second = alike_ ? first : 0; second < other_.size(); ++second)
        visit(one_[first], other_[second], alike_ && second != first ? 2 : 1);
    }
  }

  bool alike_;
  std::vector<Transfers> one_;
  std::vector<Transfers> other_;
  /// The different sets of cards that the two make together, and which one each pair makes.
  std::vector<Held> unions_;
  std::vector<std::uint32_t> places_;
};

/// Sums over rounds.
struct Spread {
  void add(Money profit, double chance) {
    chances[profit] += chance;
    add_moments(profit, chance);
  }

  /// For rounds of more than two hands.
  void add_unlisted(Money profit, double chance) {
    more_hands += chance;
    add_moments(profit, chance);
  }

  void add_moments(Money profit, double chance) {
    mean += chance * as_double(profit);
    square += chance * as_double(profit) * as_double(profit);
  }

  void add(const Spread& other, double times) {
    for (const auto& [profit, chance] : other.chances) chances[profit] += times * chance;
    mean += times * other.mean;
    square += times * other.square;
    more_hands += times * other.more_hands;
  }

  auto parts() { return std::tie(chances, mean, square, more_hands); }

  std::map<Money, double> chances;
  double mean = 0;
  double square = 0;
  double more_hands = 0;
};

/// The rounds against one start of the dealer's.
class SpreadBuilder {
 public:
  explicit SpreadBuilder(const HandValues& values) : values_(values), rules_(values.rules()) {}

  Spread of(std::span<const FirstHand> hands) {
    std::array<std::vector<StrategyPaths::PathStart>, 2> played;
    FirstSplits splits;
    for (const auto& [id, hand, chance, pool] : hands) {
      const double weight = chance / values_.chance(id);
      const double with_natural = weight * values_.chance_with_natural(id);
      const Action action = splits.choices(values_, id, hand).best(values_.chance(id)).action;
      const DealTerms terms = {values_.insurance_gain(id) > kRounding * values_.chance(id), weight};
      if (is_natural(rules_, hand)) {
        spread_.add(terms.insurance(true), with_natural);
        spread_.add(terms.insurance(false) + rules_.natural_pays.value_or(Money()),
                    chance - with_natural);
      } else if (action == Action::surrender && rules_.surrender != Surrender::late) {
        spread_.add(-kHalfBet, chance);
      } else if (action == Action::surrender) {
        spread_.add(profit(terms, true, 0), with_natural);
        spread_.add(terms.insurance(false) - kHalfBet, chance - with_natural);
      } else if (action == Action::split) {
        add_split(id, terms);
      } else {
        played[int{terms.insured}].push_back({id, hand, weight});
      }
    }
    for (const bool insured : {false, true}) {
      add(of_one_hand(StrategyPaths(values_, played[int{insured}], 1), values_.chances()),
          {insured, 1});
    }
    return std::move(spread_);
  }

 private:
  using Second = Split::Second;
  static constexpr Money kHalfBet = Money::from_hundredths(50);

  struct DealTerms {
    bool insured;
    /// What turns a weighted value into a chance.
    double weight;

    [[nodiscard]] Money insurance(bool natural) const {
      return !insured ? Money() : natural ? kHalfBet * 2 : -kHalfBet;
    }
  };

  /// Of a round whose hands pay that much.
  [[nodiscard]] Money profit(DealTerms terms, bool natural, int paid) const {
    return terms.insurance(natural) + Money::whole(natural && values_.takes_one_bet() ? -1 : paid);
  }

  void add(const PayChances& results, DealTerms terms) {
    results.each([&](bool natural, int paid, int more, double chance) {
      if (chance != 0) spread_.add(profit(terms, natural, paid + more), terms.weight * chance);
    });
  }

  void add_split(HandId id, DealTerms terms) {
    const Card card = all_hands()[id].lowest;
    Split split(values_, card);
    const Waiting both = split.waiting(2, 2);
    const StrategyPaths& kept = split.paths(both.splits == 0 ? Second::any : Second::other);
    const TwoHands two(kept, kept);
    add(two.results(values_.dealer(), Chances(values_.shoe(), card, {1}, 2)), terms);
    if (both.splits > 0) add_resplits(id, terms, split, two);
  }

  /// A round's profit is its insurance, plus what its hands pay or else the one bet that a natural
  /// takes. So its square needs only single hands and ordered pairs of them.
  void add_resplits(HandId id, DealTerms terms, Split& split, const TwoHands& with_others) {
    const Card card = all_hands()[id].lowest;
    // By how many of the hands have a pair card second.
    std::array<Chances::PairWeights, 2> single{};
    std::array<Chances::PairWeights, 3> paired{};
    Chances::PairWeights rounds{};
    for (const SecondCards& fall : second_cards(split.waiting(2, 2))) {
      if (fall.pairs == 0) continue;
      const auto [pairs, done, free] = fall;
      fall.weigh(rounds, 1, 0, 0);
      fall.weigh(single[0], done, 1, 1);
      fall.weigh(paired[0], done * (done - 1), 2, 0);
      for (const int kind : {0, 1}) {
        fall.weigh(single[kind], free, 0, 1);
        fall.weigh(paired[kind], 2 * done * free, 1, 0);
      }
      for (const int kind : {0, 1, 1, 2}) fall.weigh(paired[kind], free * (free - 1), 0, 0);
    }

    const auto fixed = [&](bool natural) { return as_double(profit(terms, natural, 0)); };
    const auto counts = [&](bool natural) {
      return natural && values_.takes_one_bet() ? 0 : terms.weight;
    };
    const Chances of_rounds(values_.shoe(), card, rounds);
    const double all = terms.weight * of_rounds.of(Held::in(id));
    const double naturals =
        terms.weight * of_rounds.followed_by(Held::in(id), values_.dealer().naturals());
    spread_.add_unlisted(profit(terms, false, 0), all - naturals);
    // After a peek, a natural ends the round before any split.
    if (values_.peeks()) {
      spread_.add(profit(terms, true, 0), naturals);
    } else {
      spread_.add_unlisted(profit(terms, true, 0), naturals);
    }

    const std::array by_kind = {&split.paths(Second::other), &split.paths(Second::pair)};
    for (const int kind : {0, 1}) {
      of_one_hand(*by_kind[kind], Chances(values_.shoe(), card, single[kind]))
          .each([&](bool natural, int paid, int, double chance) {
            spread_.mean += counts(natural) * chance * paid;
            spread_.square += counts(natural) * chance * paid * (paid + 2 * fixed(natural));
          });
    }
    const auto add_pairs = [&](const TwoHands& hands, const Chances::PairWeights& weights) {
      hands.results(values_.dealer(), Chances(values_.shoe(), card, weights, 2))
          .each([&](bool natural, int paid, int more, double chance) {
            spread_.square += counts(natural) * chance * paid * more;
          });
    };
    add_pairs(with_others, paired[0]);
    add_pairs(TwoHands(*by_kind[0], *by_kind[1]), paired[1]);
    add_pairs(TwoHands(*by_kind[1], *by_kind[1]), paired[2]);
  }

  const HandValues& values_;
  const Rules& rules_;
  Spread spread_;
};

}  // namespace

Outcomes outcomes(const Rules& rules, const Shoe& shoe, const Context& context,
                  const Glimpse& glimpse) {
  const Openings openings(rules, shoe, glimpse);
  if (!openings.hole_among().empty()) {
    throw InputError(
        "the outcomes are not worked out for a hole card in a range: give the card, or a ?");
  }
  if (!openings.later().empty()) {
    throw InputError(
        "outcomes are worked out for known cards of the deal only, and a later card is known");
  }
  // Against a seven, low pairs are split and then hit to 17. That is half of all the work, and
  // would leave the other threads idle if it came late.
  std::vector<DealerStart> starts(openings.starts().begin(), openings.starts().end());
  std::ranges::stable_partition(
      starts, [](const DealerStart& start) { return start.shown.front() == Card::seven; });
  const std::vector<Spread> spreads = all_pieces(starts.size(), context, [&](std::size_t at) {
    const HandValues values = openings.values_against(starts[at]);
    return SpreadBuilder(values).of(openings.hands_against(starts[at]));
  });
  Spread all;
  for (std::size_t at = 0; at < starts.size(); ++at) all.add(spreads[at], starts[at].chance);

  // Moving chance between results leaves a rounding error where there is none.
  const auto rounded = [](double value) { return std::abs(value) < kRounding ? 0 : value; };
  Outcomes made = {
      rounded(all.mean), rounded(all.square - all.mean * all.mean), {}, rounded(all.more_hands)};
  for (const auto& [profit, chance] : all.chances) {
    if (rounded(chance) > 0) made.chances.push_back({profit, chance});
  }
  return made;
}

}  // namespace faceup::blackjack
