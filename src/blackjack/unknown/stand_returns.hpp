#pragma once

#include <span>

#include "blackjack/unknown/chances.hpp"
#include "blackjack/unknown/dealer_draws.hpp"

namespace faceup::blackjack {

/// The vector kernel: what each hand gets back by standing on a stake of 1, the stake included,
/// times its entry of `chances.factors`. A 21 counts as an ordinary one. Its plain twin is
/// `plain_stand_return` in the tests.
///
/// It fills `returns[id]` for each of `hands`, and is fastest if their totals fall or rise.
void find_stand_returns(const DealerDraws& dealer, const Chances& chances,
                        std::span<const HandId> hands, ByHand& returns);

}  // namespace faceup::blackjack
