#pragma once

#include <string>

#include "faceup/pinochle/hand.hpp"
#include "io/columns.hpp"

namespace faceup::cli {

/// "♠ A K Q", or "♠ -".
std::string suit_text(const pinochle::Hand& hand, pinochle::Suit suit);
/// All four suits, in a form that reads back.
std::string hand_text(const pinochle::Hand& hand);
/// "K♠ Q♠".
std::string cards_text(const pinochle::Hand& cards);
std::string card_text(pinochle::Card card);
/// "spades as trump", "no trump".
std::string trump_text(pinochle::Trump trump);

/// A row of five columns: the name and each suit. An empty hand gets none.
void add_hand(Columns& columns, std::string_view name, const pinochle::Hand& hand);

}  // namespace faceup::cli
