#pragma once

#include <array>
#include <cstdint>

#include "faceup/pinochle/card.hpp"
#include "faceup/pinochle/rules.hpp"

namespace faceup::pinochle {

/// When a player who can beat the cards on the table has to; see docs/pinochle-rules.md.
enum class MustBeat : std::uint8_t { winner, suit, trump, none };

/// What the cards in a trick are worth.
enum class Counting : std::uint8_t { counters, classic, fives };

}  // namespace faceup::pinochle
