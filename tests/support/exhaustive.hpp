#pragma once

#include <span>

#include "faceup/blackjack/table.hpp"

namespace faceup::test {

/// The best profit by trying every line. It is written from docs/blackjack-rules.md and shares no
/// logic with the solver. With a bankroll it tries every bet, so keep the bets small.
Money exhaustive_profit(const blackjack::Table& table, std::span<const blackjack::Card> shoe);

}  // namespace faceup::test
