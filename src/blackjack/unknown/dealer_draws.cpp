#include "blackjack/unknown/dealer_draws.hpp"

#include <deque>
#include <mutex>

namespace faceup::blackjack {
namespace {

class PartLister {
 public:
  explicit PartLister(std::vector<DealerDraws::Part>& parts) : parts_(parts) { parts.resize(1); }

  std::uint16_t place_of(HandId id) {
    if (id == kEmptyHand || places_[id] != 0) return places_[id];
    const IndexedHand& part = all_hands()[id];
    const int value = index_of(part.lowest);
    parts_.push_back({place_of(part.parent), static_cast<std::uint8_t>(value),
                      static_cast<std::uint8_t>(part.counts[value] - 1)});
    return places_[id] = static_cast<std::uint16_t>(parts_.size() - 1);
  }

 private:
  std::vector<DealerDraws::Part>& parts_;
  std::array<std::uint16_t, kHands> places_{};
};

}  // namespace

DealerDraws::DealerDraws(const Rules& rules, Hand start) {
  const auto hands = all_hands();
  std::array<std::uint16_t, kHands> orders{1};
  std::array<Hand, kHands> dealer{start};
  std::array<std::vector<HandId>, kStrengths.size()> by_strength;
  for (HandId id = 0; id < kHands; ++id) {
    if (orders[id] == 0) continue;
    if (!dealer_draws(rules, dealer[id])) {
      by_strength[kNatural - dealer_strength(rules, dealer[id])].push_back(id);
      continue;
    }
    for (int index = 0; index < std::min(21 - dealer[id].low(), 10); ++index) {
      const HandId next = hands[id].with[index];
      orders[next] += orders[id];
      dealer[next] = dealer[id];
      dealer[next].add(kValues[index]);
    }
  }

  PartLister lister(parts);
  for (std::size_t strength = 0; strength < kStrengths.size(); ++strength) {
    for (const HandId id : by_strength[strength]) {
      HandId small = kEmptyHand;
      HandId large = id;
      for (; hands[large].lowest <= Card::two; large = hands[large].parent) {
        small = hands[small].with[index_of(hands[large].lowest)];
      }
      draws.push_back({static_cast<double>(orders[id]), lister.place_of(small),
                       lister.place_of(large), id,
                       static_cast<std::uint8_t>(hands[id].hand.size())});
    }
    parts_to[strength] = parts.size();
    draws_to[strength] = draws.size();
  }
}

std::shared_ptr<const DealerDraws> DealerDraws::to(const Rules& rules,
                                                   std::span<const Card> shown) {
  constexpr std::size_t kMostKept = 64;
  struct Made {
    HandId start;
    Rules rules;
    std::shared_ptr<const DealerDraws> draws;
  };
  static std::mutex guard;
  static std::deque<Made> latest;

  const HandId start = id_of(shown);
  std::unique_lock guarded(guard);
  for (const Made& made : latest) {
    if (made.start == start && made.rules == rules) return made.draws;
  }
  guarded.unlock();
  auto draws = std::make_shared<const DealerDraws>(rules, Hand(shown));
  guarded.lock();
  if (latest.size() == kMostKept) latest.pop_back();
  latest.push_front({start, rules, draws});
  return draws;
}

}  // namespace faceup::blackjack
