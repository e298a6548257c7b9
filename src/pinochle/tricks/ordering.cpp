#include "pinochle/tricks/ordering.hpp"

#include <memory>

namespace faceup::pinochle::tricks {
namespace {

using Eight = std::int16_t __attribute__((vector_size(16)));
using Sums = std::array<Eight, kUnits / 8>;

template <std::size_t Count>
Sums plus(Sums sums, const Network& network, const std::array<int, Count>& facts) {
#pragma GCC unroll 16
  for (const int fact : facts) {
    for (std::size_t part = 0; part < sums.size(); ++part) {
      Eight weights;
      std::memcpy(&weights, std::assume_aligned<16>(&network.facts[fact][8 * part]),
                  sizeof weights);
      sums[part] += weights;
    }
  }
  return sums;
}

int score(const Sums& sums, const Network& network) {
  std::array<std::int16_t, kUnits> units;
  for (std::size_t part = 0; part < sums.size(); ++part) {
    const Eight above_zero = sums[part] > 0 ? sums[part] : Eight{};
    std::memcpy(&units[8 * part], &above_zero, sizeof above_zero);
  }
  int total = 0;
#pragma GCC unroll 1
  for (int unit = 0; unit < kUnits; ++unit) total += units[unit] * network.units[unit];
  return total;
}

}  // namespace

[[gnu::flatten]] void order(const Networks& networks, const Turn& turn, const Suits& cards,
                            Moves& moves) {
  const Network& network = networks[network_for(turn)];
  Facts facts(turn);
  const Sums of_turn = plus({}, network, facts.of_turn());
  int size = 0;
  unsigned suits = 0;
#pragma GCC unroll 4
  for (int suit = 0; suit < kSuitCount; ++suit) suits |= (cards[suit] != 0 ? 1U : 0U) << suit;
  for (; suits != 0; suits &= suits - 1) {
    const int suit = std::countr_zero(suits);
    const Sums of_suit = plus(of_turn, network, facts.of_suit(suit));
    for (Cards rest = cards[suit] & turn.lie[suit]->distinct; rest != 0; rest &= rest - 1) {
      const int card = turn.board.number(suit, rest);
      int scored = score(plus(of_suit, network, facts.of_card(card)), network) * 128 + card;
      for (int place = 0; place < size; ++place) {
        const int other = moves.scored[place];
        const int higher = choose(scored > other, scored, other);
        moves.scored[place] = higher;
        scored ^= other ^ higher;
      }
      moves.scored[size++] = scored;
    }
  }
  moves.size = size;
}

}  // namespace faceup::pinochle::tricks
