#pragma once

#include <string>

#include "faceup/pinochle/hand.hpp"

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

}  // namespace faceup::cli
