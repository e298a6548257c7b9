#include "blackjack/unknown/stand_returns.hpp"

#include <algorithm>

// Highway 1.0 has no vectors of doubles in WebAssembly.
#if defined(__wasm__)
#define HWY_COMPILE_ONLY_SCALAR
#endif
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

/// Rows are known by their offsets in bytes, which saves the inner loops all address arithmetic.
constexpr std::uint16_t offset_of(std::size_t row) {
  return static_cast<std::uint16_t>(row * sizeof(Row));
}
static_assert(DealerDraws::kMaxParts * sizeof(Row) <= 1 << 16);

HWY_INLINE const Row& row_at(std::span<const Row> rows, std::size_t offset) {
  return *reinterpret_cast<const Row*>(reinterpret_cast<const std::byte*>(rows.data()) + offset);
}

class Kernel {
 public:
  Kernel(const DealerDraws& dealer, const Chances& chances) : dealer_(dealer), chances_(chances) {
    for (std::size_t at = 1; at < dealer.parts.size(); ++at) {
      const auto [parent, value, before] = dealer.parts[at];
      // The pair's factor is in `factors`.
      const bool is_pair = value == chances.pair;
      steps_[at] = {is_pair ? 0.0 : before, offset_of(parent),
                    offset_of(is_pair ? kValues.size() : value)};
    }
    left_.back().lanes.fill(1);
    parts_.front().lanes.fill(1);

    std::array<std::uint8_t, Chances::kSizes*(DealerDraws::kMaxCards + 1)> row_after{};
    const auto hands = all_hands();
    for (std::size_t at = 0; const DealerDraws::Draw& draw : dealer.draws) {
      const int place = chances.place_of(hands[draw.cards]);
      if (row_after[place] == 0) {
        places_[rows_] = place;
        row_after[place] = static_cast<std::uint8_t>(++rows_);
      }
      terms_[at++] = {draw.orders, offset_of(draw.small_part), offset_of(draw.large_part),
                      offset_of(row_after[place] - 1)};
    }
  }

  void run(std::span<const HandId> ids, ByHand& returns) {
    const int weakest = load_hands(ids);
    // Everything is won, less what the dealer's ties and wins take back.
    std::size_t part = 1;
    std::size_t draw = 0;
    for (std::size_t at = 0;
         at < DealerDraws::kStrengths.size() && DealerDraws::kStrengths[at] >= weakest; ++at) {
      for (const std::size_t end = dealer_.parts_to[at]; part < end; ++part) extend(part);
      take_back(std::span(terms_).subspan(draw, dealer_.draws_to[at] - draw),
                DealerDraws::kStrengths[at]);
      draw = dealer_.draws_to[at];
    }
    for (std::size_t lane = 0; lane < ids.size(); ++lane) returns[ids[lane]] = returns_.lanes[lane];
  }

 private:
  /// A DealerDraws::Part and a DealerDraws::Draw, as offsets of rows.
  struct Step {
    double gone;
    std::uint16_t parent;
    std::uint16_t left;
  };
  struct Term {
    double orders;
    std::uint16_t small_part;
    std::uint16_t large_part;
    std::uint16_t factored;
  };

  /// Gives the lowest total.
  HWY_INLINE int load_hands(std::span<const HandId> ids) {
    const auto hands = all_hands();
    alignas(64) std::array<std::uint64_t, kBlock> counts;
    int weakest = 21;
    for (std::size_t lane = 0; lane < kBlock; ++lane) {
      const IndexedHand& hand = hands[ids[std::min(lane, ids.size() - 1)]];
      const double* const factors = &chances_.factors[chances_.place_of(hand)];
      for (std::size_t row = 0; row < rows_; ++row)
        factored_[row].lanes[lane] = factors[places_[row]];
      counts[lane] = hand.counts.bits();
      totals_.lanes[lane] = hand.hand.total();
      returns_.lanes[lane] = 2 * factors[0];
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
    return weakest;
  }

  HWY_INLINE void extend(std::size_t at) {
    const Doubles gone = hn::Set(Tag(), steps_[at].gone);
    const Row& parent = row_at(parts_, steps_[at].parent);
    const Row& left = row_at(left_, steps_[at].left);
    for (std::size_t vector = 0; vector < kVectors; ++vector) {
      parts_[at].store(vector, hn::Mul(parent.load(vector), hn::Sub(left.load(vector), gone)));
    }
  }

  HWY_INLINE void take_back(std::span<const Term> terms, int strength) {
    // Not a std::array, whose constructor is compiled without this file's instruction set.
    Doubles chance[kVectors];
    for (Doubles& sum : chance) sum = hn::Zero(Tag());
    for (const Term& term : terms) {
      const Doubles orders = hn::Set(Tag(), term.orders);
      for (std::size_t vector = 0; vector < kVectors; ++vector) {
        chance[vector] = hn::MulAdd(hn::Mul(row_at(parts_, term.small_part).load(vector),
                                            row_at(parts_, term.large_part).load(vector)),
                                    hn::Mul(row_at(factored_, term.factored).load(vector), orders),
                                    chance[vector]);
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
  /// The dealer's draws use few entries of `factors`. Each has a row of `factored_`.
  std::size_t rows_ = 0;
  std::array<int, kMaxRows> places_;
  std::array<Step, DealerDraws::kMaxParts> steps_;
  std::array<Term, DealerDraws::kMaxDraws> terms_;
  Row totals_;
  Row returns_;
  /// The cards of each value that the hand leaves, and then a row of ones.
  std::array<Row, kValues.size() + 1> left_;
  std::array<Row, kMaxRows> factored_;
  std::array<Row, DealerDraws::kMaxParts> parts_;
};

void find_returns(const DealerDraws& dealer, const Chances& chances, std::span<const HandId> hands,
                  ByHand& returns) {
  // Too large for a small stack.
  const auto kernel = std::make_unique<Kernel>(dealer, chances);
  for (std::size_t at = 0; at < hands.size(); at += kBlock) {
    kernel->run(hands.subspan(at, std::min(kBlock, hands.size() - at)), returns);
  }
}

}  // namespace
}  // namespace faceup::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
void faceup::blackjack::find_stand_returns(const DealerDraws& dealer, const Chances& chances,
                                           std::span<const HandId> hands, ByHand& returns) {
  FACEUP_DISPATCH(find_returns)(dealer, chances, hands, returns);
}
#endif
