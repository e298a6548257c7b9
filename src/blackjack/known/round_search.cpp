#include "blackjack/known/round_search.hpp"

namespace faceup::blackjack {

bool RoundSearch::improves(const Round& round) {
  Junction here{};
  bool any_stands = false;
  for (int spot = 0; spot < round.active(); ++spot) {
    any_stands |= !round.spots()[spot].hand.bust();
    for (std::size_t i = 0; i < kDealerStrengths.size(); ++i) {
      here.paid[i] +=
          static_cast<std::int16_t>(round.payout(spot, kDealerStrengths[i]).hundredths());
    }
  }
  for (const int part : {static_cast<int>(round.spots().size()), round.active(), int{any_stands},
                         int{round.insured()}, stakes_matter_ ? round.half_bets_staked() : 0}) {
    here.key = here.key * 32 + part;
  }

  if (junctions_.empty()) latest_.fill(0);
  std::uint32_t& latest = latest_[round.cards_used()];
  for (std::uint32_t at = latest; at != 0; at = junctions_[at - 1].previous) {
    Junction& known = junctions_[at - 1];
    if (known.key != here.key) continue;
    const auto before = known.paid;
    for (std::size_t i = 0; i < before.size(); ++i)
      known.paid[i] = std::max(before[i], here.paid[i]);
    return known.paid != before;
  }
  here.previous = latest;
  junctions_.push_back(here);
  latest = static_cast<std::uint32_t>(junctions_.size());
  return true;
}

}  // namespace faceup::blackjack
