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
        added.hand.add(card);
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

HandId id_of(std::span<const Card> cards) {
  HandId id = kEmptyHand;
  for (const Card card : cards) id = kAllHands[id].with[index_of(card)];
  return id;
}

std::vector<HandId> hands_from(HandId from) {
  std::vector<HandId> ids;
  std::array<bool, kHands> reached{};
  reached[from] = true;
  for (auto* at = &reached[from];
       (at = std::find(at, reached.data() + kHands, true)) != reached.data() + kHands; ++at) {
    const IndexedHand& indexed =
        kAllHands[ids.emplace_back(static_cast<HandId>(at - reached.data()))];
    for (int index = 0; index < indexed.hits(); ++index) reached[indexed.with[index]] = true;
  }
  return ids;
}

std::vector<HandId> sorted_by_total(std::span<const HandId> ids) {
  std::array<std::size_t, 23> next{};
  for (const HandId id : ids) ++next[kAllHands[id].hand.total() + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  std::vector<HandId> sorted(ids.size());
  for (const HandId id : ids) sorted[next[kAllHands[id].hand.total()]++] = id;
  return sorted;
}

}  // namespace faceup::blackjack
