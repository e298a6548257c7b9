#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "faceup/context.hpp"
#include "faceup/error.hpp"

namespace faceup::blackjack {

/// Blackjack ignores suits, so a card is its rank.
enum class Card : std::uint8_t {
  ace = 1,
  two,
  three,
  four,
  five,
  six,
  seven,
  eight,
  nine,
  ten,
  jack,
  queen,
  king,
};

inline constexpr std::string_view kCardLetters = "A23456789TJQK";
inline constexpr int kMaxDealtDecks = 100'000;

/// From 1 for an ace to 10.
constexpr int value_of(Card card) { return card < Card::ten ? static_cast<int>(card) : 10; }

constexpr char letter_of(Card card) { return kCardLetters[static_cast<int>(card) - 1]; }

/// The cards' letters, with `between` between them.
std::string to_string(std::span<const Card> cards, std::string_view between = "");

/// Reads cards as people write them: "AK5", "a, 10, q", "A♠ 10♥", with `#` comments.
/// Throws InputError, whose position counts from `start`.
std::vector<Card> parse_cards(std::string_view text, Position start = {1, 1});

/// Reads a shoe file: cards as above, under any lines of title, which are noted. Throws InputError.
std::vector<Card> parse_ordered_shoe(std::string_view text, const Context& context = {});

/// Reads exactly one card. Throws InputError.
Card parse_card(std::string_view text);

/// A shuffled shoe. One seed gives one shoe on every platform.
std::vector<Card> deal(int decks, std::uint64_t seed);

}  // namespace faceup::blackjack
