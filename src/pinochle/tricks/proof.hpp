#pragma once

// A search proves that one side can take so many points, by finding a way to play against every
// answer. A Proof records what that way of playing relied on. The same play works wherever the
// hands have the same suit lengths and those facts hold; docs/tricks.md has an example.

#include <algorithm>

#include "pinochle/tricks/board.hpp"
#include "pinochle/tricks/lanes.hpp"

namespace faceup::pinochle::tricks {

/// What a proof relied on about one card. The low bits are Cards: for each, it mattered whether
/// that card beats this one.
using Row = std::uint32_t;
inline constexpr Row kRivals = (1U << kMaxInSuit) - 1;
/// In some line the proving side takes this card; in some line it is not known to.
inline constexpr Row kTaken = 1U << 30;
inline constexpr Row kLost = 1U << 31;

/// How the proving side's points change if a card of this row is worth `now` in place of `before`.
/// It pays for a poorer card that it may take, and gains from a richer one only if it always does.
constexpr int change_in_points(Row row, int before, int now) {
  const bool counts = now < before ? (row & kTaken) != 0 : (row & kLost) == 0;
  return counts ? now - before : 0;
}

/// A row for each card's number. A card's row is set when its trick is closed, so the rows of
/// cards in earlier tricks mean nothing.
struct alignas(64) Proof {
  /// Relies on nothing and counts on no card.
  void clear(const Board& board) {
    const int end = board.first.back();
    for (int card = 0; card < end; card += kLanes) store(Lanes{} + kLost, &rows[card]);
  }

  void copy(const Proof& other, const Board& board) {
    std::copy_n(other.rows.begin(), board.first.back(), rows.begin());
  }

  /// Also relies on what the other does about the cards from `begin` to `end`.
  void add(const Proof& other, int begin, int end) {
    for (int card = begin; card < end; card += kLanes) {
      store(load(&rows[card]) | load(&other.rows[card]), &rows[card]);
    }
  }

  /// Whether two cards of one holding could change parts, with all that is relied on still true.
  [[nodiscard]] bool allows_swap(int a, int b, const Board& board) const {
    const Spot& one = board.spots[a];
    const Spot& two = board.spots[b];
    if (((rows[a] | rows[b]) & (one.above ^ two.above)) != 0) return false;
    Row rivals = 0;
    for (Cards between = one.below ^ two.below; between != 0; between &= between - 1) {
      rivals |= rows[board.number(one.suit, between)];
    }
    return (rivals & (one.bit | two.bit)) == 0;
  }

  /// Becomes `other` with those two cards in each other's parts. Only their suit is written.
  void swap(const Proof& other, int a, int b, const Board& board) {
    const int suit = board.spots[a].suit;
    const Cards both = board.spots[a].bit | board.spots[b].bit;
    const Row row_a = other.rows[a];
    const Row row_b = other.rows[b];
    for (int card = board.first[suit], end = board.first[suit + 1]; card < end; card += kLanes) {
      const Lanes row = load(&other.rows[card]);
      const Lanes named = row & both;
      const auto alike = reinterpret_cast<Lanes>((named == 0) | (named == both));
      store(row ^ (~alike & both), &rows[card]);
    }
    rows[a] = row_b;
    rows[b] = row_a;
  }

  /// One more than is needed, for writes that belong to no card.
  std::array<Row, kMaxCards + 1> rows;
};

}  // namespace faceup::pinochle::tricks
