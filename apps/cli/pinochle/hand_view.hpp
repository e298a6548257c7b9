#pragma once

#include <string>

#include "command.hpp"
#include "faceup/pinochle/hand.hpp"

namespace faceup::cli {

inline constexpr Option kTrumpOption = {
    "--trump", "SUIT", "C, D, H, S, a suit's name or symbol, none, or best (the default)"};

pinochle::TrumpChoice trump_of(const Arguments& arguments);
/// Empty if the option is absent.
pinochle::Hand hand_of(const Arguments& arguments, std::string_view option,
                       const pinochle::Rules& rules);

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
