#include "pinochle/tricks/facts.hpp"

namespace faceup::pinochle::tricks {
namespace {

int up_to_two(Cards cards) { return (cards != 0 ? 1 : 0) + (several(cards) ? 1 : 0); }

}  // namespace

void describe_for_ordering(const Board& board, int suit, Layout& layout) {
  const auto lowest_rich = board.counting == Counting::counters ? Rank::king : Rank::ten;
  Cards rich = 0;
  std::array<Cards, kRanks.size()> of_rank{};
  std::array<int, kMaxPlayers> rich_held{};
  for (int place = 0; place < layout.size; ++place) {
    const Spot& spot = board.spots[layout.numbers[place]];
    const bool is_rich = spot.rank <= static_cast<int>(lowest_rich);
    rich |= is_rich ? spot.bit : 0;
    rich_held[spot.seat] += is_rich ? 1 : 0;
    of_rank[spot.rank] |= spot.bit;
  }

  for (int seat = 0; seat < board.players; ++seat) {
    const int length = static_cast<int>(layout.lengths >> 5 * seat & 31);
    layout.holdings[seat] =
        static_cast<std::uint8_t>(std::min(length, 5) * 4 + std::min(rich_held[seat], 3));
    if (length == 0) continue;
    // How near its best card is to the top of the suit.
    const Spot& top = board.spots[board.number(suit, board.held(seat, suit))];
    const bool level = (of_rank[top.rank] & ~board.dealt[seat][suit]) != 0;
    const int higher = up_to_two(top.above & layout.live);
    layout.tops[seat] = static_cast<std::uint8_t>(higher == 0 ? (level ? 4 : 5) : 4 - higher);
  }

  for (Cards rest = layout.distinct; rest != 0; rest &= rest - 1) {
    const Spot& spot = board.spots[board.number(suit, rest)];
    auto& standings = layout.standings[std::countr_zero(rest)];
    // Another hand: its higher cards, whether it has the same, and the points it must give.
    for (int seat = 0; seat < board.players; ++seat) {
      const Cards held = board.held(seat, suit);
      const Cards higher = held & spot.above;
      const Cards answers = higher != 0 ? higher : held;
      const int gives = ((answers & rich) != 0 ? 1 : 0) + ((answers & ~rich) == 0 ? 1 : 0);
      standings[seat] = static_cast<std::uint8_t>(
          up_to_two(higher) * 6 + ((held & of_rank[spot.rank]) != 0 ? 3 : 0) + gives);
    }
    // Its own hand: the cards above and below it, and whether the next one up is its equal.
    const Cards held = board.held(spot.seat, suit);
    const Cards higher = held & (spot.bit - 1);
    const bool has_equal = (std::bit_floor(higher) & ~layout.distinct) != 0;
    standings[spot.seat] =
        static_cast<std::uint8_t>(up_to_two(higher & layout.distinct) * 6 +
                                  up_to_two(held & ~higher & ~spot.bit) * 2 + (has_equal ? 1 : 0));
  }
}

}  // namespace faceup::pinochle::tricks
