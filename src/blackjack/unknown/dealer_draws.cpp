#include "blackjack/unknown/dealer_draws.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <numeric>
#include <tuple>

#include "blackjack/unknown/draw_sums.hpp"
#include "core/lists.hpp"

namespace faceup::blackjack {
namespace {

class PartLister {
 public:
  explicit PartLister(std::vector<DealerDraws::Part>& parts) : parts_(parts) { parts.resize(1); }

  std::uint16_t place_of(HandId id) {
    if (id == kEmptyHand || places_[id] != 0) return places_[id];
    const IndexedHand& part = all_hands()[id];
    parts_.push_back({place_of(part.parent), static_cast<std::uint8_t>(index_of(part.lowest)),
                      static_cast<std::uint8_t>(part.of_lowest - 1)});
    return places_[id] = static_cast<std::uint16_t>(parts_.size() - 1);
  }

 private:
  std::vector<DealerDraws::Part>& parts_;
  std::array<std::uint16_t, kHands> places_{};
};

}  // namespace

struct DealerDraws::KeptSums {
  std::array<std::once_flag, kValues.size()> made;
  std::array<std::unique_ptr<const DrawSums>, kValues.size()> sums;
};

DealerDraws::DealerDraws(const Rules& rules, Hand start, std::span<const Card> hole_among,
                         Coming next)
    : kept_(std::make_shared<KeptSums>()) {
  const auto hands = all_hands();
  std::array<std::uint16_t, kHands> orders{1};
  std::array<Hand, kHands> dealer{start};
  std::array<std::vector<HandId>, kStrengths.size()> by_strength;
  for (HandId id = 0; id < kHands && hands[id].hand.low() + start.low() <= 21; ++id) {
    if (orders[id] == 0) continue;
    // The known cards come at the same places, whatever the order of the others.
    Hand hand = dealer[id];
    for (const NextCard coming :
         next.subspan(std::min<std::size_t>(hand.size() - start.size(), next.size()))) {
      const std::optional<Card> known = coming.known();
      if (!known || !dealer_draws(rules, hand)) break;
      hand.add(*known);
    }
    if (!dealer_draws(rules, hand)) {
      if (!hand.bust()) by_strength[kNatural - dealer_strength(rules, hand)].push_back(id);
      continue;
    }
    most_points_drawing = hands[id].hand.low();
    for (const Card card : std::span(kValues).first(std::min(21 - hand.low(), 10))) {
      const HandId more = hands[id].with[index_of(card)];
      if (id == kEmptyHand && !hole_among.empty() &&
          std::ranges::count(hole_among, value_of(card), value_of) == 0) {
        by_strength[0].push_back(more);
        ++holes_ruled_out;
        continue;
      }
      orders[more] += orders[id];
      dealer[more] = hand;
      dealer[more].add(card);
    }
  }

  PartLister lister(parts);
  draws.reserve(summed(by_strength, [](const std::vector<HandId>& ids) { return ids.size(); }));
  for (std::size_t strength = 0; strength < kStrengths.size(); ++strength) {
    for (const HandId id : by_strength[strength]) {
      HandId small = kEmptyHand;
      HandId large = id;
      for (; hands[large].lowest <= Card::three; large = hands[large].parent) {
        small = hands[small].with[index_of(hands[large].lowest)];
      }
      draws.push_back({hands[id].counts, std::max<std::uint16_t>(orders[id], 1),
                       lister.place_of(small), lister.place_of(large),
                       static_cast<std::uint8_t>(hands[id].hand.size()), hands[id].lowest});
      longest = std::max(longest, hands[id].hand.size());
    }
    parts_to[strength] = parts.size();
    draws_to[strength] = draws.size();
  }
}

std::shared_ptr<const DealerDraws> DealerDraws::to(const Rules& rules,
                                                   std::span<const Card> shown) {
  constexpr std::size_t kMostKept = 64;
  using Key = std::tuple<HandId, bool, bool>;
  struct Made {
    Key key;
    std::shared_ptr<const DealerDraws> draws;
  };
  static std::mutex guard;
  static std::deque<Made> latest;

  // No other rule bears on the dealer, so most tables share their lists.
  const Key key = {id_of(shown), rules.dealer_hits_soft_17, rules.natural_pays.has_value()};
  std::unique_lock guarded(guard);
  auto kept = std::ranges::find(latest, key, &Made::key);
  if (kept != latest.end()) return kept->draws;
  guarded.unlock();
  auto draws = std::make_shared<const DealerDraws>(rules, Hand(shown));
  guarded.lock();
  // Another thread may have been quicker, and its list may have sums by now.
  kept = std::ranges::find(latest, key, &Made::key);
  if (kept != latest.end()) return kept->draws;
  if (latest.size() == kMostKept) latest.pop_back();
  latest.push_front({key, draws});
  return draws;
}

const DrawSums& DealerDraws::sums_for(Card pair) const {
  std::unique_ptr<const DrawSums>& sums = kept_->sums[index_of(pair)];
  std::call_once(kept_->made[index_of(pair)],
                 [&] { sums = std::make_unique<const DrawSums>(*this, pair); });
  return *sums;
}

double DealerEnds::all() const { return std::accumulate(chances.begin(), chances.end(), 0.0); }

DealerEnds dealer_ends(const DealerDraws& dealer, const Shoe& unseen, bool plays_out) {
  const std::size_t strengths = plays_out ? DealerDraws::kStrengths.size() : 1;
  std::array<double, DealerDraws::kMaxParts> products;
  products[0] = 1;
  for (std::size_t at = 1; at < dealer.parts_to[strengths - 1]; ++at) {
    const auto [parent, value, before] = dealer.parts[at];
    products[at] = products[parent] * std::max(0, unseen.count(kValues[value]) - before);
  }
  std::array<double, DealerDraws::kMaxCards + 1> factors = {1};
  for (int size = 1, left = unseen.size(); size <= (plays_out ? dealer.longest : 1) && left > 0;
       ++size, --left) {
    factors[size] = factors[size - 1] / left;
  }
  const auto chance_of = [&](std::span<const DealerDraws::DrawnSet> draws) {
    double sum = 0;
    for (const DealerDraws::DrawnSet& draw : draws)
      sum +=
          draw.orders * products[draw.small_part] * products[draw.large_part] * factors[draw.size];
    return sum;
  };

  DealerEnds ends = {{chance_of(dealer.naturals())}};
  for (std::size_t at = 1; at < strengths; ++at) {
    ends.chances[at] = chance_of(
        {dealer.draws.data() + dealer.draws_to[at - 1], dealer.draws.data() + dealer.draws_to[at]});
  }
  ends.chances.back() = 1 - chance_of(dealer.ruled_out()) - ends.all();
  return ends;
}

}  // namespace faceup::blackjack
