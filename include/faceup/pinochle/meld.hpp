#pragma once

#include <array>
#include <string>
#include <vector>

#include "faceup/pinochle/scorer.hpp"

namespace faceup::pinochle {

struct MeldItem {
  /// As players say it: "run", "double pinochle", "aces around".
  std::string name;
  Hand cards;
  Points points = 0;
};

struct Meld {
  Hand hand;
  Trump trump = Trump::none;
  Points total = 0;
  /// They add up to the total. Melds worth nothing are left out.
  std::vector<MeldItem> items;
  /// The total with each suit as trump, in the order of kSuits, and whether the hand may name it.
  std::array<Points, 4> by_trump{};
  std::array<bool, 4> may_name{};
  /// A marriage in every suit. It is a name, and scores nothing more.
  bool roundhouse = false;
};

/// Itemises a hand's meld. Throws InputError if the deck cannot supply the hand.
Meld meld(const Scorer& scorer, const Hand& hand, TrumpChoice trump = kBestTrump);

}  // namespace faceup::pinochle
