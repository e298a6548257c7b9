#pragma once

#include <cstdint>
#include <span>

#include "faceup/blackjack/card.hpp"

namespace faceup::blackjack {

/// What the rules need to know of the cards in one hand. A bust hand takes no further card.
class Hand {
 public:
  constexpr Hand() = default;
  explicit constexpr Hand(std::span<const Card> cards) {
    for (const Card card : cards) add(card);
  }

  constexpr void add(Card card) {
    const auto value = static_cast<std::uint8_t>(value_of(card));
    if (size_ == 0) first_ = card;
    low_ += value;
    ++size_;
    has_ace_ |= card == Card::ace;
  }

  [[nodiscard]] constexpr int size() const { return size_; }
  /// The sum with every ace as 1.
  [[nodiscard]] constexpr int low() const { return low_; }
  /// Whether an ace counts as 11.
  [[nodiscard]] constexpr bool soft() const { return has_ace_ && low_ <= 11; }
  [[nodiscard]] constexpr int total() const { return low_ + (soft() ? 10 : 0); }
  [[nodiscard]] constexpr bool bust() const { return low_ > 21; }
  [[nodiscard]] constexpr bool pair() const { return size_ == 2 && low_ == 2 * value_of(first_); }

  [[nodiscard]] constexpr Card first() const { return first_; }

 private:
  std::uint8_t low_ = 0;
  std::uint8_t size_ = 0;
  Card first_ = Card::ten;
  bool has_ace_ = false;
};

}  // namespace faceup::blackjack
