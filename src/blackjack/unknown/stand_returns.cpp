#include "blackjack/unknown/stand_returns.hpp"

#include <algorithm>
#include <vector>

#include "core/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "blackjack/unknown/stand_returns.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace faceup::blackjack::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, 8>;
using Doubles = hn::Vec<Tag>;

// Hands go through in blocks, one in each lane, with enough vectors to hide the adder's latency.
constexpr std::size_t kLanes = hn::MaxLanes(Tag());
constexpr std::size_t kVectors = std::min<std::size_t>(16 / kLanes, 8);
constexpr std::size_t kBlock = kLanes * kVectors;

struct alignas(64) Row {
  std::array<double, kBlock> lanes;

  [[nodiscard]] HWY_INLINE Doubles load(std::size_t vector) const {
    return hn::Load(Tag(), &lanes[vector * kLanes]);
  }
  HWY_INLINE void store(std::size_t vector, Doubles value) {
    hn::Store(value, Tag(), &lanes[vector * kLanes]);
  }
};

class Kernel {
 public:
  Kernel(const DealerDraws& dealer, const Chances& chances) : dealer_(dealer), chances_(chances) {
    std::array<std::uint8_t, Chances::kSizes*(DealerDraws::kMaxCards + 1)> rows{};
    const auto hands = all_hands();
    row_of_draw_.resize(dealer.draws.size());
    for (std::size_t at = 0; at < dealer.draws.size(); ++at) {
      const int place = chances.place_of(hands[dealer.draws[at].cards]);
      if (rows[place] == 0) {
        places_[rows_] = place;
        rows[place] = static_cast<std::uint8_t>(++rows_);
      }
      row_of_draw_[at] = rows[place] - 1;
    }
    parts_[0].lanes.fill(1);
  }

  void run(std::span<const HandId> ids, std::span<double, kHands> returns) {
    const int weakest = load_hands(ids);
    // Everything is won, less what the dealer's ties and wins take back.
    std::size_t part = 1;
    std::size_t draw = 0;
    for (std::size_t at = 0;
         at < DealerDraws::kStrengths.size() && DealerDraws::kStrengths[at] >= weakest; ++at) {
      for (; part < dealer_.parts_to[at]; ++part) extend(part);
      take_back(draw, dealer_.draws_to[at], DealerDraws::kStrengths[at]);
      draw = dealer_.draws_to[at];
    }
    for (std::size_t lane = 0; lane < ids.size(); ++lane) returns[ids[lane]] = returns_.lanes[lane];
  }

 private:
  /// Gives the lowest total.
  HWY_INLINE int load_hands(std::span<const HandId> ids) {
    const auto hands = all_hands();
    alignas(64) std::array<std::uint64_t, kBlock> counts;
    int weakest = 21;
    for (std::size_t lane = 0; lane < kBlock; ++lane) {
      const IndexedHand& hand = hands[ids[std::min(lane, ids.size() - 1)]];
      const double* const table = &chances_.table[chances_.place_of(hand)];
      for (std::size_t row = 0; row < rows_; ++row) tabled_[row].lanes[lane] = table[places_[row]];
      counts[lane] = hand.counts.bits();
      totals_.lanes[lane] = hand.hand.total();
      returns_.lanes[lane] = 2 * table[0];
      weakest = std::min(weakest, hand.hand.total());
    }

    // A small integer put into the low bits of 2^52 is that much more as a double.
    constexpr double kTwoTo52 = 0x1p52;
    const hn::RebindToUnsigned<Tag> bits;
    for (std::size_t vector = 0; vector < kVectors; ++vector) {
      auto rest = hn::Load(bits, &counts[vector * kLanes]);
      for (std::size_t value = 0; value < kValues.size(); ++value) {
        const Doubles held =
            hn::Or(hn::Set(Tag(), kTwoTo52),
                   hn::BitCast(Tag(), hn::And(rest, hn::Set(bits, Counts::kMask))));
        left_[value].store(vector,
                           hn::Sub(hn::Set(Tag(), kTwoTo52 + chances_.counts[value]), held));
        rest = hn::ShiftRight<Counts::kBits>(rest);
      }
    }
    if (chances_.pair != Chances::kNoPair) left_[chances_.pair].lanes.fill(1);
    return weakest;
  }

  HWY_INLINE void extend(std::size_t at) {
    const DealerDraws::Part part = dealer_.parts[at];
    const Doubles gone =
        hn::Set(Tag(), part.before * static_cast<int>(part.value != chances_.pair));
    for (std::size_t vector = 0; vector < kVectors; ++vector) {
      parts_[at].store(vector, hn::Mul(parts_[part.parent].load(vector),
                                       hn::Sub(left_[part.value].load(vector), gone)));
    }
  }

  HWY_INLINE void take_back(std::size_t from, std::size_t to, int strength) {
    std::array<Doubles, kVectors> chance;
    for (Doubles& sum : chance) sum = hn::Zero(Tag());
    for (std::size_t at = from; at < to; ++at) {
      const DealerDraws::Draw& draw = dealer_.draws[at];
      const Doubles orders = hn::Set(Tag(), draw.orders);
      for (std::size_t vector = 0; vector < kVectors; ++vector) {
        chance[vector] = hn::MulAdd(
            hn::Mul(parts_[draw.small_part].load(vector), parts_[draw.large_part].load(vector)),
            hn::Mul(tabled_[row_of_draw_[at]].load(vector), orders), chance[vector]);
      }
    }
    for (std::size_t vector = 0; vector < kVectors; ++vector) {
      // 2 from a lower total, 1 from an equal one, and nothing from a higher one.
      const Doubles margin = hn::Sub(hn::Set(Tag(), strength + 1), totals_.load(vector));
      const Doubles taken = hn::Min(hn::Max(margin, hn::Zero(Tag())), hn::Set(Tag(), 2));
      returns_.store(vector, hn::NegMulAdd(taken, chance[vector], returns_.load(vector)));
    }
  }

  static constexpr std::size_t kMaxRows =
      (DealerDraws::kMaxCards + 1) * (DealerDraws::kMaxCards + 2) / 2;

  const DealerDraws& dealer_;
  const Chances& chances_;
  /// The dealer's draws use few entries of the table. Each has a row of `tabled_`.
  std::size_t rows_ = 0;
  std::array<int, kMaxRows> places_;
  std::vector<std::uint8_t> row_of_draw_;
  Row totals_;
  Row returns_;
  std::array<Row, kValues.size()> left_;
  std::array<Row, kMaxRows> tabled_;
  std::array<Row, DealerDraws::kMaxParts> parts_;
};

void find_returns(const DealerDraws& dealer, const Chances& chances, std::span<const HandId> hands,
                  std::span<double, kHands> returns) {
  Kernel kernel(dealer, chances);
  for (std::size_t at = 0; at < hands.size(); at += kBlock) {
    kernel.run(hands.subspan(at, std::min(kBlock, hands.size() - at)), returns);
  }
}

}  // namespace
}  // namespace faceup::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
void faceup::blackjack::find_stand_returns(const DealerDraws& dealer, const Chances& chances,
                                           std::span<const HandId> hands,
                                           std::span<double, kHands> returns) {
  FACEUP_DISPATCH(find_returns)(dealer, chances, hands, returns);
}
#endif
