#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "faceup/blackjack/hand.hpp"
#include "faceup/blackjack/shoe.hpp"

namespace faceup::blackjack {

/// How many cards of each value: six bits each, aces lowest.
class Counts {
 public:
  static constexpr int kBits = 6;
  static constexpr std::uint64_t kMask = 63;

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  /// `index` is a place in kValues. One past the last gives 0.
  constexpr int operator[](int index) const {
    return static_cast<int>(bits_ >> kBits * index & kMask);
  }
  constexpr void add(Card card) { bits_ += std::uint64_t{1} << kBits * index_of(card); }

  friend constexpr Counts operator+(Counts a, Counts b) {
    a.bits_ += b.bits_;
    return a;
  }

 private:
  std::uint64_t bits_ = 0;
};

using HandId = std::uint16_t;

/// One of the sets of values that are not bust.
struct IndexedHand {
  Counts counts;
  /// The hand with one more card, for each of the first `hits()` of kValues.
  std::array<HandId, kValues.size()> with{};
  /// The hand without its lowest card.
  HandId parent = 0;
  Card lowest = Card::ten;
  /// How many of that card it has.
  std::uint8_t of_lowest = 0;
  Hand hand;
  /// `hand.total()`, for loops that must not branch.
  std::uint8_t total = 0;

  /// How many values do not bust the hand.
  [[nodiscard]] constexpr int hits() const { return std::min(21 - hand.low(), 10); }
};

inline constexpr HandId kEmptyHand = 0;
inline constexpr std::size_t kHands = 3083;

/// A value for each hand, not set at first. It is on the heap, as a thread may have a small stack.
class ByHand {
 public:
  double& operator[](HandId id) { return (*values_)[id]; }
  double operator[](HandId id) const { return (*values_)[id]; }

 private:
  using EveryHand = std::array<double, kHands>;
  std::unique_ptr<EveryHand> values_ = std::unique_ptr<EveryHand>(new EveryHand);
};

/// Every hand, by rising low value, so that a hand comes before those that it can become.
std::span<const IndexedHand, kHands> all_hands();

/// The cards must not be bust.
HandId id_of(std::span<const Card> cards);
inline HandId id_of(Card first, Card second) { return id_of(std::array{first, second}); }

/// `shoe` with those cards put back.
Shoe with_cards(const Shoe& shoe, Counts cards);

/// `from` and every hand that it can become, in the order that `all_hands` has the cards added.
std::vector<HandId> hands_from(HandId from);

/// Hands that can be gone through in the order of `all_hands`, while later ones are still added.
class HandSet {
 public:
  /// Whether it was new.
  bool add(HandId id) {
    const std::uint64_t bit = std::uint64_t{1} << id % 64;
    return (std::exchange(words_[id / 64], words_[id / 64] | bit) & bit) == 0;
  }

  /// Takes each out in turn.
  template <class Visit>
  void drain(const Visit& visit) {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      while (words_[word] != 0) {
        const auto id = static_cast<HandId>(64 * word + std::countr_zero(words_[word]));
        words_[word] &= words_[word] - 1;
        visit(id);
      }
    }
  }

 private:
  std::array<std::uint64_t, (kHands + 63) / 64> words_{};
};

}  // namespace faceup::blackjack
