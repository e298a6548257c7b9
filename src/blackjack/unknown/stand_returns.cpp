#include "blackjack/unknown/stand_returns.hpp"

#include <algorithm>
#include <numeric>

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
constexpr std::size_t kBlock = StandPlan::kLanes;
constexpr std::size_t kVectors = kBlock / kLanes;
// As many as leave their totals in registers.
constexpr std::size_t kPassesAtOnce = std::max<std::size_t>(1, 12 / kVectors);

struct alignas(64) Row {
  std::array<double, kBlock> lanes;

  [[nodiscard]] HWY_INLINE Doubles load(std::size_t vector) const {
    return hn::Load(Tag(), &lanes[vector * kLanes]);
  }
  HWY_INLINE void store(std::size_t vector, Doubles value) {
    hn::Store(value, Tag(), &lanes[vector * kLanes]);
  }
};

constexpr std::size_t kStrengths = DealerDraws::kStrengths.size();

/// Each lane holds the cards of a hand that are no pair cards.
class Kernel {
 public:
  Kernel(const DrawSums& sums, const Chances& chances)
      : sums_(sums),
        counts_(chances.counts),
        parts_(new Row[sums.parts.size() + sums.sums.size()]),
        sum_rows_(parts_.get() + sums.parts.size()) {
    parts_[0].lanes.fill(1);
  }

  /// Works out the sums of that many strengths.
  HWY_NOINLINE void load(const std::array<Counts, kBlock>& held, std::size_t strengths) {
    count_cards_left(held);
    // A store of a vector could change any member, as far as the compiler knows.
    Row* const parts = parts_.get();
    Row* row = parts + 1;
    for (const auto [parent, value, before] :
         std::span(sums_.parts).first(sums_.parts_to[strengths - 1]).subspan(1)) {
      const Doubles gone = hn::Set(Tag(), kTakenAway[before]);
      for (std::size_t vector = 0; vector < kVectors; ++vector)
        row->store(vector,
                   hn::Mul(parts[parent].load(vector), hn::Add(left_[value].load(vector), gone)));
      ++row;
    }

    row = sum_rows_;
    const DrawSums::Term* const terms = sums_.terms.data();
    const DrawSums::Term* term = terms;
    for (const DrawSums::Sum each : std::span(sums_.sums).first(sums_.sums_to[strengths - 1])) {
      // Not a std::array, whose constructor is compiled without this file's instruction set.
      Doubles sum[kVectors];
      for (Doubles& lanes : sum) lanes = hn::Zero(Tag());
      do {
        const Doubles orders = hn::Set(Tag(), term->orders);
        const Row& small = parts[term->small_part];
        const Row& large = parts[term->large_part];
        for (std::size_t vector = 0; vector < kVectors; ++vector)
          sum[vector] =
              hn::MulAdd(hn::Mul(small.load(vector), orders), large.load(vector), sum[vector]);
      } while (++term != terms + each.terms_to);
      for (std::size_t vector = 0; vector < kVectors; ++vector) row->store(vector, sum[vector]);
      ++row;
    }
  }

  /// The chance of one of the strengths loaded, for hands whose own factor is `factors[0][0]`, for
  /// those of `factors[1]`, and so on. They share the loads of the sums.
  template <std::size_t kCount = kPassesAtOnce>
  HWY_NOINLINE void find_chances(std::size_t strength, std::span<const double* const> factors,
                                 Row* chances) const {
    if constexpr (kCount > 1) {
      if (factors.size() < kCount) return find_chances<kCount - 1>(strength, factors, chances);
    }
    Doubles totals[kCount * kVectors];
    for (Doubles& each : totals) each = hn::Zero(Tag());
    for (std::size_t at = strength == 0 ? 0 : sums_.sums_to[strength - 1];
         at < sums_.sums_to[strength]; ++at) {
#pragma GCC unroll 16
      for (std::size_t which = 0; which < kCount * kVectors; ++which) {
        const Doubles factor = hn::Set(Tag(), factors[which / kVectors][sums_.sums[at].place]);
        totals[which] = hn::MulAdd(sum_rows_[at].load(which % kVectors), factor, totals[which]);
      }
    }
#pragma GCC unroll 16
    for (std::size_t which = 0; which < kCount * kVectors; ++which)
      chances[which / kVectors].store(which % kVectors, totals[which]);
  }

 private:
  HWY_INLINE void count_cards_left(const std::array<Counts, kBlock>& held) {
    alignas(64) std::array<std::uint64_t, kBlock> packed;
    for (std::size_t lane = 0; lane < kBlock; ++lane) packed[lane] = held[lane].bits();
    // A small integer put into the low bits of 2^52 is that much more as a double.
    constexpr double kTwoTo52 = 0x1p52;
    const hn::RebindToUnsigned<Tag> bits;
    for (std::size_t vector = 0; vector < kVectors; ++vector) {
      auto rest = hn::Load(bits, &packed[vector * kLanes]);
      for (std::size_t value = 0; value < kValues.size(); ++value) {
        const Doubles gone =
            hn::Or(hn::Set(Tag(), kTwoTo52),
                   hn::BitCast(Tag(), hn::And(rest, hn::Set(bits, Counts::kMask))));
        left_[value].store(vector, hn::Sub(hn::Set(Tag(), kTwoTo52 + counts_[value]), gone));
        rest = hn::ShiftRight<Counts::kBits>(rest);
      }
    }
  }

  /// A load is cheaper than a conversion.
  static constexpr std::array<double, DealerDraws::kMaxCards> kTakenAway = {
      0, -1, -2, -3, -4, -5, -6, -7, -8, -9, -10, -11, -12};

  const DrawSums& sums_;
  std::array<double, kValues.size()> counts_;
  /// The sums come after the parts, in one allocation.
  std::unique_ptr<Row[]> parts_;
  Row* sum_rows_;
  /// The cards of each value that a lane leaves.
  std::array<Row, kValues.size()> left_;
};

/// What `find_chances` gave, by strength and then by pass.
using PassChances = std::array<std::array<Row, kPassesAtOnce>, kStrengths>;

/// `dealt` is the hands' own factor, and `which` the place of their pass in `chances`.
HWY_INLINE void settle(const StandPlan::Pass& pass, double dealt, const PassChances& chances,
                       std::size_t which, ByHand& into) {
  // By how many strengths beat a hand: everything is won, less what ties and losses take back.
  std::array<Row, kStrengths + 1> returns;
  for (std::size_t vector = 0; vector < kVectors; ++vector) {
    Doubles rest = hn::Set(Tag(), 2 * dealt);
    for (std::size_t at = 0; at < pass.strengths; ++at) {
      const Doubles chance = chances[at][which].load(vector);
      rest = hn::Sub(rest, chance);
      returns[at].store(vector, rest);
      rest = hn::Sub(rest, chance);
    }
    returns[pass.strengths].store(vector, rest);
  }
  for (std::size_t lane = 0; lane < kBlock; ++lane)
    into[pass.ids[lane]] = returns[pass.beaten_by[lane]].lanes[lane];
}

HWY_INLINE void find_passes(const Kernel& kernel, std::span<const StandPlan::Pass> passes,
                            std::span<const StandingHands> lists) {
  std::array<const double*, kPassesAtOnce> factors;
  for (std::size_t which = 0; which < passes.size(); ++which)
    factors[which] = &lists[passes[which].list].chances.factors[passes[which].place];
  PassChances chances;
  for (std::size_t at = 0, count = passes.size(); at < passes.front().strengths; ++at) {
    while (passes[count - 1].strengths <= at) --count;
    kernel.find_chances(at, {factors.data(), count}, chances[at].data());
  }
  for (std::size_t which = 0; which < passes.size(); ++which)
    settle(passes[which], *factors[which], chances, which, lists[passes[which].list].returns);
}

void find_returns(const DrawSums& sums, const StandPlan& plan,
                  std::span<const StandingHands> lists) {
  Kernel kernel(sums, lists.front().chances);
  for (std::size_t at = 0; const StandPlan::Block& block : plan.blocks) {
    kernel.load(block.held, plan.passes[at].strengths);
    while (at < block.passes_to) {
      const std::size_t count = std::min(kPassesAtOnce, block.passes_to - at);
      find_passes(kernel, std::span(plan.passes).subspan(at, count), lists);
      at += count;
    }
  }
}

/// `order` has the cards of one place in `factors` together.
void find_ends(const DrawSums& sums, const Chances& chances, std::span<const Held> held,
               std::span<const std::uint32_t> order, std::span<DealerEnds> ends) {
  Kernel kernel(sums, chances);
  while (!order.empty()) {
    const int place = chances.place_of(held[order.front()]);
    std::array<Counts, kBlock> block;
    std::size_t lanes = 0;
    for (; lanes < std::min(kBlock, order.size()) && chances.place_of(held[order[lanes]]) == place;
         ++lanes)
      block[lanes] = held[order[lanes]].counts;
    kernel.load(block, kStrengths);
    for (const std::uint32_t at : order.first(lanes))
      ends[at].chances.back() = chances.factors[place];
    for (std::size_t strength = 0; strength < kStrengths; ++strength) {
      Row chance;
      kernel.find_chances<1>(strength, std::array{&chances.factors[place]}, &chance);
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        ends[order[lane]].chances[strength] = chance.lanes[lane];
        ends[order[lane]].chances.back() -= chance.lanes[lane];
      }
    }
    order = order.subspan(lanes);
  }
}

}  // namespace
}  // namespace faceup::blackjack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace faceup::blackjack {

void find_stand_returns(const DrawSums& sums, std::span<const StandingHands> lists) {
  std::array<std::span<const HandId>, 2> ids;
  std::ranges::transform(lists, ids.begin(), &StandingHands::ids);
  find_stand_returns(sums, StandPlan(sums.pair, std::span(ids).first(lists.size())), lists);
}

void find_stand_returns(const DrawSums& sums, const StandPlan& plan,
                        std::span<const StandingHands> lists) {
  FACEUP_DISPATCH(find_returns)(sums, plan, lists);
}

void find_dealer_ends(const DrawSums& sums, const Chances& chances, std::span<const Held> held,
                      std::span<DealerEnds> ends) {
  std::vector<std::uint32_t> next(chances.factors.size() + 1);
  for (const Held each : held) ++next[chances.place_of(each) + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  std::vector<std::uint32_t> order(held.size());
  for (std::uint32_t at = 0; const Held each : held) order[next[chances.place_of(each)]++] = at++;
  FACEUP_DISPATCH(find_ends)(sums, chances, held, order, ends);
}

}  // namespace faceup::blackjack
#endif
