#include "pinochle/tricks/layouts.hpp"

#include <utility>

#include "pinochle/tricks/facts.hpp"

namespace faceup::pinochle::tricks {
namespace {

constexpr int kFirstSlotBits = 10;

bool equals(const Spot& a, const Spot& b, Cards live) {
  return a.seat == b.seat && a.points == b.points &&
         (((a.above ^ b.above) | (a.below ^ b.below)) & live) == 0;
}

}  // namespace

Layout::Layout(const Board& board, int suit) : live(board.live[suit]) {
  numbers.fill(kNoCard);
  std::array<Cards, kMaxPlayers> packed_hands{};
  for (Cards rest = live; rest != 0; rest &= rest - 1, ++size) {
    const int card = board.number(suit, rest);
    const Spot& spot = board.spots[card];
    numbers[size] = static_cast<std::uint8_t>(card);
    rows[size] = (spot.above & live) | Row{spot.points} << kPointsShift;
    lengths += 1U << 5 * spot.seat;
    packed_hands[spot.seat] |= 1U << size;
    if (!several(rest) || !equals(spot, board.spots[board.number(suit, rest & (rest - 1))], live)) {
      distinct |= spot.bit;
    }
    const int distance = std::countr_zero(rest) - size;
    for (int step = 0; step < kSteps; ++step) {
      movers[step] |= (spot.bit >> distance % (1 << step)) * (distance >> step & 1);
    }
  }
  for (int place = 0; place < size; place += kLanes) store(pack(load(&rows[place])), &rows[place]);
  for (int place = 0; place < size; ++place) {
    const Cards others = ((1U << size) - 1) & ~packed_hands[board.spots[numbers[place]].seat];
    beating |= folded(others & rows[place], place);
    not_beating |= folded(others & ~rows[place], place);
  }
  describe_for_ordering(board, suit, *this);
}

void Layouts::reset(const Board& board, std::size_t bytes) {
  std::size_t possible = kSuitCount;
  for (const Cards live : board.live) possible += std::size_t{live} + 1;
  limit_ = std::min(possible, bytes / kBytesEach);
  clear();
  layouts_.reserve(limit_);
}

void Layouts::clear() {
  layouts_.clear();
  slots_.assign(1 << kFirstSlotBits, {});
  shift_ = 32 - kFirstSlotBits;
}

const Layout& Layouts::add(const Board& board, int suit) {
  if (4 * layouts_.size() >= slots_.size()) {
    --shift_;
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.key != 0) slot_for(slot.key) = slot;
    }
  }
  const std::uint32_t key = key_of(board.live[suit], suit);
  slot_for(key) = {key, static_cast<std::uint32_t>(layouts_.size())};
  return layouts_.emplace_back(board, suit);
}

}  // namespace faceup::pinochle::tricks
