// What a hand gets back is never negative, and is known for the hand unsplit. A split multiplies
// the chance of a round's cards by a ratio that depends only on their number and on the pair cards
// among them. So the hand gets back at most the largest such ratio times what it would unsplit.
// That ratio rises with each card, but a rise counts only for the rounds that go on so far.
//
// Take 5,5 against a 9 from six decks, with no resplitting, and a hand of 5,4. There are two such
// hands, and the other 5 must be among the 309 cards left, so the ratio is 2 × 23/309. After one
// card more it is at most 2 × 23/308, and so on. A hand that is not bust takes at most 12 points
// more, and a dealer who still draws at most 7. Few rounds fit five cards into those 19.

#include "blackjack/unknown/split_bound.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace faceup::blackjack {
namespace {

/// Chernoff's bound: the chance that some cards add up to at most `room` is no more than the mean
/// of kBase^(their sum - room). Any base below 1 would do.
constexpr double kBase = 0.75;
constexpr auto kPowers = [] {
  std::array<double, 21 + 10 + 21> powers = {1};
  for (std::size_t at = 1; at < powers.size(); ++at) powers[at] = powers[at - 1] * kBase;
  return powers;
}();

}  // namespace

SplitBound::SplitBound(const Chances& split, int cards) {
  const int alike = static_cast<int>(split.counts[split.pair]);
  const int most_pairs =
      std::min(alike, static_cast<int>(split.factors.size() / Chances::kSizes) - 1);
  double falling = 1;
  for (int pairs = 1; pairs <= most_pairs; ++pairs) {
    falling *= alike - (pairs - 1);
    const double share = 1 / falling;
    for (int size = pairs; size < std::ssize(ratios_); ++size)
      ratios_[size] =
          std::max(ratios_[size], split.factors[pairs * Chances::kSizes + size] * share);
  }
  double orders = 1;
  for (int size = 1; size < std::ssize(ratios_); ++size) {
    orders *= std::max(0, cards - (size - 1));
    ratios_[size] = std::max(ratios_[size - 1], ratios_[size] * orders);
  }
}

ProfitBound SplitBound::on(const HandValues& values, const Chances& chances,
                           std::span<const StrategyPaths::PathStart> starts) const {
  if (starts.empty()) return {};
  // A hand that may yet double is counted as if it had put down both stakes, and got back any that
  // it did not need. So it can get something back even when it busts.
  const bool may_double_later =
      values.rules().double_any_cards && values.rules().double_after_split;
  double staked = 0;
  double returns = 0;
  // No less than what comes back in the rounds that take one card more: at most twice their stakes.
  double going_on = 0;
  for (const auto& [id, hand, ways] : starts) {
    const auto [action, value] =
        values.draw_choices(id, hand, kMaxSplitHands).best(values.dealt(id));
    const double stakes = action == Action::double_down || may_double_later ? 2 * ways : ways;
    staked += stakes * chances.product(all_hands()[id].counts) * values.at_risk(chances, id);
    returns += ways * value + stakes * values.product(id) * values.at_risk(values.chances(), id);
    // All of a round's cards but the last fit into this, if it gives anything back.
    const int room = 21 - hand.low() + (may_double_later ? value_of(Card::ten) : 0) +
                     values.dealer().most_points_drawing;
    going_on += 2 * stakes * values.dealt(id) / kPowers[room];
  }

  const Shoe& shoe = values.shoe();
  const int held = starts.front().hand.size();
  // By Maclaurin's inequality, cards that are not put back give no more than a power of this.
  const double per_card =
      summed(kValues, [&](Card card) { return shoe.count(card) * kPowers[value_of(card)]; }) /
      (shoe.size() - held);
  ProfitBound bound = {returns * ratios_[held] - staked};
  for (std::size_t size = held + 1; size < ratios_.size(); ++size) {
    bound.slack += std::min(returns, going_on) * (ratios_[size] - ratios_[size - 1]);
    going_on *= per_card;
  }
  return bound;
}

}  // namespace faceup::blackjack
