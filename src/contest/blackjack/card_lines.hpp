#pragma once

#include <cstddef>
#include <string_view>

#include "faceup/blackjack/card.hpp"

namespace faceup::blackjack {

struct CopiedLines {
  std::size_t bytes = 0;
  std::size_t lines = 0;
  std::size_t cards = 0;
};

/// The contest reader's fast path. It converts whole lines that hold nothing but rank letters, and
/// stops when it has `wanted` cards or before a line that is anything else or has too many.
///
/// `text` ends in a line end. It reads and writes up to one vector past the cards.
CopiedLines copy_card_lines(std::string_view text, Card* cards, std::size_t wanted);

}  // namespace faceup::blackjack
