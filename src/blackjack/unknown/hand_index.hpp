#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "faceup/blackjack/hand.hpp"
#include "faceup/blackjack/shoe.hpp"

namespace faceup::blackjack {

/// How many cards of each value: five bits each, aces lowest.
class Counts {
 public:
  static constexpr int kBits = 5;
  static constexpr std::uint64_t kMask = 31;

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  /// `index` is a place in kValues. One past the last gives 0.
  constexpr int operator[](int index) const {
    return static_cast<int>(bits_ >> kBits * index & kMask);
  }
  constexpr void add(Card card) { bits_ += std::uint64_t{1} << kBits * index_of(card); }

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
  Hand hand;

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
  using Values = std::array<double, kHands>;
  std::unique_ptr<Values> values_ = std::unique_ptr<Values>(new Values);
};

/// Every hand, by rising low value, so that a hand comes before those that it can become.
std::span<const IndexedHand, kHands> all_hands();

/// The cards must not be bust.
HandId id_of(std::span<const Card> cards);
inline HandId id_of(Card first, Card second) { return id_of(std::array{first, second}); }

/// `from` and every hand that it can become, in the order of `all_hands`.
std::vector<HandId> hands_from(HandId from);

/// By rising total, and otherwise as given.
std::vector<HandId> sorted_by_total(std::span<const HandId> ids);

}  // namespace faceup::blackjack
