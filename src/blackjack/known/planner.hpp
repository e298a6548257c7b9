#pragma once

#include <cstddef>
#include <span>

#include "faceup/blackjack/plan.hpp"

namespace faceup::blackjack {

/// Throws InputError for a shoe too long to hold all its rounds.
void check_plan_size(std::size_t cards);

/// `plan`, for a table that is known to be valid.
Plan make_plan(const Table& table, std::span<const Card> shoe);

}  // namespace faceup::blackjack
