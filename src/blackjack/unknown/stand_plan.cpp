#include "blackjack/unknown/stand_plan.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>

namespace faceup::blackjack {
namespace {

using HandTable = std::array<HandId, kHands>;

/// The hands by size and then by low value. That rises and falls by turns, so that neighbours need
/// much the same strengths even where the size changes.
struct LaneOrder {
  LaneOrder() {
    const auto hands = all_hands();
    std::array<HandId, 23> front{};
    for (const IndexedHand& indexed : hands) ++front[indexed.hand.size() + 1];
    std::partial_sum(front.begin(), front.end(), front.begin());
    auto back = front;
    for (HandId id = 0; id < kHands; ++id) {
      const int size = hands[id].hand.size();
      place_of[id] = size % 2 == 0 ? front[size]++ : --back[size + 1];
      hand_at[place_of[id]] = id;
    }
  }

  HandTable place_of;
  HandTable hand_at;
};

const LaneOrder& lane_order() {
  static const LaneOrder order;
  return order;
}

/// Each hand without its pair cards.
const HandTable& without_pair_cards(Card pair) {
  static std::array<std::once_flag, kValues.size()> made;
  static std::array<HandTable, kValues.size()> tables;
  HandTable& others = tables[index_of(pair)];
  std::call_once(made[index_of(pair)], [&] {
    const auto hands = all_hands();
    for (HandId id = 1; id < kHands; ++id) {
      const HandId parent = others[hands[id].parent];
      const int lowest = index_of(hands[id].lowest);
      others[id] = lowest == index_of(pair) ? parent : hands[parent].with[lowest];
    }
  });
  return others;
}

constexpr std::uint8_t strengths_above(int total) {
  return static_cast<std::uint8_t>(std::min<int>(kNatural - total, DealerDraws::kStrengths.size()));
}

}  // namespace

StandPlan::StandPlan(Card pair, std::span<const std::span<const HandId>> lists) {
  const auto hands = all_hands();
  const LaneOrder& order = lane_order();
  const HandTable& others = without_pair_cards(pair);
  HandSet places;
  for (const std::span<const HandId> ids : lists) {
    for (const HandId id : ids) places.add(order.place_of[others[id]]);
  }

  struct Seat {
    std::uint16_t first_pass;
    std::uint16_t lane;
  };
  const std::unique_ptr<Seat[]> seats(new Seat[kHands]);
  blocks.reserve(64);
  passes.reserve(400);
  Seat seat = {0, kLanes - 1};
  int size = 0;
  int pairs = 0;
  places.drain([&](HandId place) {
    const IndexedHand& held = hands[order.hand_at[place]];
    seat.lane = (seat.lane + 1) % kLanes;
    if (seat.lane == 0) blocks.emplace_back();
    if (std::exchange(size, held.hand.size()) != size || seat.lane == 0) {
      seat.first_pass = static_cast<std::uint16_t>(passes.size());
      pairs = 0;
    }
    for (; held.hand.low() + pairs * value_of(pair) <= 21; ++pairs) {
      for (std::size_t list = 0; list < lists.size(); ++list) {
        Pass& pass = passes.emplace_back();
        pass.place = static_cast<std::uint16_t>(pairs * (Chances::kSizes + 1) + size);
        pass.list = static_cast<std::uint8_t>(list);
      }
      blocks.back().passes_to = passes.size();
    }
    blocks.back().held[seat.lane] = held.counts;
    seats[order.hand_at[place]] = seat;
  });

  for (Pass* first = passes.data(); const std::span<const HandId> ids : lists) {
    for (const HandId id : ids) {
      const auto [first_pass, lane] = seats[others[id]];
      Pass& pass = first[first_pass + hands[id].counts[index_of(pair)] * lists.size()];
      pass.ids[lane] = id;
      pass.beaten_by[lane] = strengths_above(hands[id].total);
      pass.strengths = std::max(pass.strengths, strengths_above(hands[id].total - 1));
    }
    ++first;
  }
  put_passes_in_order();
}

void StandPlan::put_passes_in_order() {
  Pass* kept = passes.data();
  const Pass* pass = kept;
  for (Block& block : blocks) {
    Pass* const first = kept;
    for (; pass != passes.data() + block.passes_to; ++pass) {
      if (pass->strengths > 0) *kept++ = *pass;
    }
    std::ranges::sort(first, kept, std::greater(), &Pass::strengths);
    block.passes_to = kept - passes.data();
  }
  passes.resize(kept - passes.data());
}

const StandPlan& StandPlan::for_every_hand() {
  static const StandPlan plan(Card::ace,
                              std::array{std::span<const HandId>(hands_from(kEmptyHand))});
  return plan;
}

}  // namespace faceup::blackjack
