#include "blackjack/unknown/hand_index.hpp"

#include <numeric>

namespace faceup::blackjack {
namespace {

constexpr std::array<IndexedHand, kHands> list_hands() {
  std::array<IndexedHand, kHands> hands{};
  std::array<HandId, 23> first_of_low = {0, 1};
  HandId size = 1;
  for (int low = 1; low <= 21; ++low) {
    for (int value = 1; value <= std::min(low, 10); ++value) {
      const Card card = kValues[value - 1];
      for (HandId parent = first_of_low[low - value]; parent < first_of_low[low - value + 1];
           ++parent) {
        if (card > hands[parent].lowest) continue;
        IndexedHand& added = hands[size];
        added = {.counts = hands[parent].counts,
                 .parent = parent,
                 .lowest = card,
                 .hand = hands[parent].hand};
        added.counts.add(card);
        added.of_lowest = static_cast<std::uint8_t>(added.counts[value - 1]);
        added.hand.add(card);
        added.total = static_cast<std::uint8_t>(added.hand.total());
        hands[parent].with[value - 1] = size++;
      }
    }
    first_of_low[low + 1] = size;
  }
  // A higher card goes in before the lowest one.
  for (IndexedHand& indexed : hands) {
    for (int index = index_of(indexed.lowest) + 1; index < indexed.hits(); ++index) {
      indexed.with[index] = hands[hands[indexed.parent].with[index]].with[index_of(indexed.lowest)];
    }
  }
  return hands;
}

constexpr std::array<IndexedHand, kHands> kAllHands = list_hands();
static_assert(kAllHands.back().hand.low() == 21, "kHands is the number of hands");

}  // namespace

std::span<const IndexedHand, kHands> all_hands() { return kAllHands; }

Shoe with_cards(const Shoe& shoe, Counts cards) {
  std::array<int, kValues.size()> counts{};
  for (const Card card : kValues) counts[index_of(card)] = shoe.count(card) + cards[index_of(card)];
  return Shoe(counts);
}

HandId id_of(std::span<const Card> cards) {
  HandId id = kEmptyHand;
  for (const Card card : cards) id = kAllHands[id].with[index_of(card)];
  return id;
}

std::vector<HandId> hands_from(HandId from) {
  std::vector<HandId> ids;
  if (from == kEmptyHand) {
    ids.resize(kHands);
    std::iota(ids.begin(), ids.end(), kEmptyHand);
    return ids;
  }
  // `from` together with each hand that fits beside it.
  ids.push_back(from);
  const int room = 21 - kAllHands[from].hand.low();
  for (HandId id = 1; kAllHands[id].hand.low() <= room; ++id)
    ids.push_back(kAllHands[ids[kAllHands[id].parent]].with[index_of(kAllHands[id].lowest)]);
  return ids;
}

}  // namespace faceup::blackjack
