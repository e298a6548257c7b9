#include "pinochle/tricks/ordering.hpp"

#include <span>

#include "core/split_mix.hpp"

namespace faceup::pinochle::tricks {

constexpr int kFeaturesOfAMove = std::tuple_size_v<MoveFeatures::OfTurn> +
                                 std::tuple_size_v<MoveFeatures::OfSuit> +
                                 std::tuple_size_v<MoveFeatures::OfCard>;
// A score times 128, with room to spare for a card's number and a taste.
static_assert(kFeaturesOfAMove * kMaxWeight * kMaxWeight * OrderingNetwork::kUnits < 15 << 20);

[[gnu::flatten]] void order(const Networks& networks, const SearchTurn& turn, const Suits& cards,
                            MoveList& moves) {
  const OrderingNetwork& network = networks[network_for(turn)];
  MoveFeatures features(turn);
  const OrderingNetwork::Accumulator of_turn = network.plus({}, features.of_turn());
  int size = 0;
  unsigned suits = 0;
#pragma GCC unroll 4
  for (int suit = 0; suit < kSuitCount; ++suit) suits |= (cards[suit] != 0 ? 1U : 0U) << suit;
  for (; suits != 0; suits &= suits - 1) {
    const int suit = std::countr_zero(suits);
    const OrderingNetwork::Accumulator of_suit = network.plus(of_turn, features.of_suit(suit));
    for (Cards rest = cards[suit] & turn.suits[suit]->distinct; rest != 0; rest &= rest - 1) {
      const int card = turn.board.number(suit, rest);
      int scored = network.score(network.plus(of_suit, features.of_card(card))) * 128 + card;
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

void reorder_to_taste(const Board& board, int taste, MoveList& leads) {
  // About twice what the networks give a card for odds that are e times as good.
  constexpr int kMostBonus = 2000;
  const auto listed = std::span(leads.scored).first(leads.size);
  for (int place = 0; std::int32_t& scored : listed) {
    const CardCopy& spot = board.spots[leads.card(place++)];
    const int card = (spot.seat * kSuitCount + spot.suit) * 8 + spot.rank;
    scored += SplitMix(taste, card).below(kMostBonus) * 128;
  }
  std::ranges::sort(listed, std::greater());
}

}  // namespace faceup::pinochle::tricks
