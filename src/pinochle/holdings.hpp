#pragma once

#include "faceup/pinochle/hand.hpp"

namespace faceup::pinochle {

/// Calls `visit(holding)` for every holding from `least` to `most` that lacks no more than
/// `short_by` of the cards of `most`.
template <class Visit>
void each_holding(Holding least, Holding most, int short_by, const Visit& visit,
                  int from_rank = 0) {
  if (from_rank == std::ssize(kRanks)) return visit(most);
  const Rank rank = kRanks[from_rank];
  for (int count = most.count(rank); count >= least.count(rank) && short_by >= 0;
       --count, --short_by) {
    each_holding(least, most.with(rank, count), short_by, visit, from_rank + 1);
  }
}

inline constexpr int kMaxSuitCards = kRanks.size() * kMaxCopies;

}  // namespace faceup::pinochle
