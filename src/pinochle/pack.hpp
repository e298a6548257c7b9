#pragma once

// What the letters of written cards mean in pinochle.

#include <array>
#include <optional>
#include <string_view>

#include "core/card_word.hpp"
#include "faceup/pinochle/card.hpp"

namespace faceup::pinochle {

inline constexpr Pack kPack = {"ATKQJ9N", "a pinochle rank (A, T or 10, K, Q, J, 9 or N)"};

/// Each rank's place in kRanks and each suit's in kSuits, by letter; -1 for other letters.
inline constexpr std::array<int, 128> kPlaceOfLetter = [] {
  std::array<int, 128> places{};
  places.fill(-1);
  for (const Rank rank : kRanks) places[letter_of(rank)] = static_cast<int>(rank);
  for (const Suit suit : kSuits) places[letter_of(suit)] = static_cast<int>(suit);
  places['N'] = places['9'];
  return places;
}();

constexpr Suit suit_of(char letter) { return static_cast<Suit>(kPlaceOfLetter[letter]); }
constexpr Rank rank_of(char letter) { return static_cast<Rank>(kPlaceOfLetter[letter]); }

/// The suit that one word names, as a letter, a symbol or in full, with or without a colon.
std::optional<Suit> suit_named(std::string_view word);

}  // namespace faceup::pinochle
