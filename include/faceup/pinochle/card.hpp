#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace faceup::pinochle {

/// High to low.
enum class Rank : std::uint8_t { ace, ten, king, queen, jack, nine };
enum class Suit : std::uint8_t { clubs, diamonds, hearts, spades };

inline constexpr std::array kRanks = {Rank::ace,   Rank::ten,  Rank::king,
                                      Rank::queen, Rank::jack, Rank::nine};
inline constexpr std::array kSuits = {Suit::clubs, Suit::diamonds, Suit::hearts, Suit::spades};

struct Card {
  Rank rank;
  Suit suit;

  friend bool operator==(Card, Card) = default;
};

enum class Trump : std::uint8_t { clubs, diamonds, hearts, spades, none };

/// A trump that is named, or `kBestTrump` to have the best one picked.
using TrumpChoice = std::optional<Trump>;
inline constexpr TrumpChoice kBestTrump = std::nullopt;

constexpr Trump as_trump(Suit suit) { return static_cast<Trump>(suit); }
constexpr char letter_of(Rank rank) { return "ATKQJ9"[static_cast<int>(rank)]; }
constexpr char letter_of(Suit suit) { return "CDHS"[static_cast<int>(suit)]; }

/// "TS", "9D".
std::string to_string(Card card);
/// "S", "none" or "best".
std::string_view to_string(TrumpChoice trump);
/// "spades", or "none".
std::string_view name_of(Trump trump);

/// Reads a letter, a symbol or a word, "none" or "best". Throws InputError.
TrumpChoice parse_trump(std::string_view text);

}  // namespace faceup::pinochle
