#pragma once

#include "core/card_word.hpp"
#include "faceup/blackjack/card.hpp"

namespace faceup::blackjack {

inline constexpr Pack kPack = {kCardLetters, "a card (A, 2 to 9, T or 10, J, Q, K)", true};

}  // namespace faceup::blackjack
