#pragma once

// Which card to try first. A small network scores each card from its features.

#include "pinochle/tricks/move_features.hpp"

namespace faceup::pinochle::tricks {

/// Small enough that no sum or score overflows.
inline constexpr int kMaxWeight = 180;

using OrderingNetwork = Network<feature::kLast.end(), 16>;

/// Leading, following, playing last and discarding.
inline constexpr int kNetworksPerTable = 4;
/// For three players, for four, and for four with a double deck.
using Networks = std::array<OrderingNetwork, 3 * kNetworksPerTable>;

/// As scripts/train-tricks made them.
const Networks& trained_networks();

inline int network_for(const SearchTurn& turn) {
  const Board& board = turn.board;
  const int table = kNetworksPerTable * (board.players == 3 ? 0 : board.double_deck ? 2 : 1);
  if (turn.pile.size == 0) return table;
  if ((board.held(turn.seat, turn.pile.led) | board.held(turn.seat, kTrump)) == 0) return table + 3;
  return table + (turn.pile.size + 1 < board.players ? 1 : 2);
}

/// The cards to try in a turn.
struct MoveList {
  MoveList() = default;
  explicit MoveList(int only) : size(1) { scored[0] = only; }

  [[nodiscard]] int card(int index) const { return scored[index] & 127; }
  void put_first(int wanted) {
    for (int index = 1; index < size; ++index) {
      if (card(index) == wanted)
        std::rotate(scored.data(), scored.data() + index, scored.data() + index + 1);
    }
  }

  int size = 0;
  /// A score above the card's number.
  std::array<std::int32_t, kSuitCount * kRanks.size()> scored;
};

/// Lists one of each run of equals among the cards, with the most promising first.
void order(const Networks& networks, const SearchTurn& turn, const Suits& cards, MoveList& moves);

/// Gives each lead a bonus that `taste` draws, which is the same whenever that seat could lead it.
void reorder_to_taste(const Board& board, int taste, MoveList& leads);

}  // namespace faceup::pinochle::tricks
