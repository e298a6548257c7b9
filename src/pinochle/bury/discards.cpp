#include "pinochle/bury/discards.hpp"

#include <algorithm>
#include <utility>

#include "pinochle/holdings.hpp"
#include "pinochle/meld_rules.hpp"

namespace faceup::pinochle {
namespace {

/// Trump and aces win tricks, so they stay. A buried ten or king is a counter already won, and an
/// empty suit can be trumped.
int liking_of(Holding held, Holding kept, bool is_trump, bool any_trump) {
  constexpr std::array<int, kRanks.size()> kToBury = {-100, 12, 10, 1, 2, 3};
  constexpr std::array<int, kRanks.size()> kToBuryTrump = {-1600, -1500, -1400,
                                                           -1300, -1200, -1100};
  int liking = 0;
  for (const Rank rank : kRanks) {
    liking += (held.count(rank) - kept.count(rank)) *
              (is_trump ? kToBuryTrump : kToBury)[static_cast<int>(rank)];
  }
  const int losers = kept.size() - kept.count(Rank::ace);
  if (any_trump && !is_trump && losers == 0) liking += kept.size() == 0 ? 8 : 6;
  if (any_trump && !is_trump && losers == 1) liking += 1;
  return liking;
}

Holding around_ranks(Holding holding) { return holding.with(Rank::ten, 0).with(Rank::nine, 0); }

/// Numbers the ways to hold some of the aces, kings, queens and jacks of `most`.
std::size_t number_of(Holding some, Holding most) {
  std::size_t number = 0;
  for (const Around& around : kArounds)
    number = number * (most.count(around.rank) + 1) + some.count(around.rank);
  return number;
}

}  // namespace

std::vector<TrumpTrial> trials_for(const Rules& rules, TrumpChoice choice) {
  if (choice) return {{*choice, false}};
  std::vector<TrumpTrial> trials;
  trials.reserve(kSuits.size() + 1);
  for (const Suit suit : kSuits) trials.push_back({as_trump(suit), rules.marriage_to_name_trump});
  if (rules.marriage_to_name_trump) trials.push_back({Trump::none, true});
  return trials;
}

std::uint64_t DiscardSearch::pairings(const Hand& hand, int count) {
  const auto by_buried = [&](Suit suit) {
    std::array<std::uint64_t, kMaxSuitCards + 1> ways{};
    each_holding({}, hand[suit], count,
                 [&](Holding kept) { ++ways[hand[suit].size() - kept.size()]; });
    return ways;
  };
  std::uint64_t all = 0;
  for (const auto& [first, second] :
       {std::pair(Suit::diamonds, Suit::spades), std::pair(Suit::clubs, Suit::hearts)}) {
    const int fewest = count - (hand.size() - hand[first].size() - hand[second].size());
    const auto firsts = by_buried(first);
    const auto seconds = by_buried(second);
    for (int a = 0; a <= kMaxSuitCards; ++a) {
      for (int b = std::max(0, fewest - a); b <= std::min(kMaxSuitCards, count - a); ++b)
        all += firsts[a] * seconds[b];
    }
  }
  return all;
}

std::vector<Keeping> DiscardSearch::best(const Hand& hand, int count, TrumpTrial trial) {
  const std::vector<Half> pointed = half(hand, Suit::diamonds, Suit::spades, count, trial);
  const std::vector<Half> rounded = half(hand, Suit::clubs, Suit::hearts, count, trial);
  std::vector<Keeping> shortlist;
  for (const Half& one : pointed) {
    for (const Half& other :
         std::ranges::equal_range(rounded, count - one.buried, {}, &Half::buried)) {
      ++steps_;
      const Points arounds = scorer_.arounds(one.in_both & other.in_both);
      if (!has_room(shortlist, arounds + one.shortlist.front().meld + other.shortlist.front().meld))
        continue;
      for (const Keeping& a : one.shortlist) {
        for (const Keeping& b : other.shortlist) {
          Keeping whole = {arounds + a.meld + b.meld, a.liking + b.liking, a.kept};
          whole.kept[Suit::clubs] = b.kept[Suit::clubs];
          whole.kept[Suit::hearts] = b.kept[Suit::hearts];
          offer(shortlist, whole);
        }
      }
    }
  }
  return shortlist;
}

std::vector<DiscardSearch::SuitWay> DiscardSearch::ways_in(const Hand& hand, Suit suit, int count,
                                                           TrumpTrial trial) const {
  const Holding held = hand[suit];
  const bool is_trump = as_trump(suit) == trial.trump;
  const int keep = hand.size() - count;
  std::vector<SuitWay> ways;
  each_holding({}, held, count, [&](Holding kept) {
    // A hand plays with no trump only if it can name none.
    const bool barred =
        trial.must_name &&
        (is_trump ? !scorer_.may_name(kept) : trial.trump == Trump::none && scorer_.may_name(kept));
    if (barred || kept.size() > keep) return;
    ways.push_back({kept, held.size() - kept.size(), scorer_.in_suit(kept, is_trump),
                    liking_of(held, kept, is_trump, trial.trump != Trump::none)});
  });
  std::ranges::stable_sort(ways, {}, &SuitWay::buried);
  return ways;
}

std::vector<DiscardSearch::Half> DiscardSearch::half(const Hand& hand, Suit first, Suit second,
                                                     int count, TrumpTrial trial) {
  const int elsewhere = hand.size() - hand[first].size() - hand[second].size();
  const std::vector<SuitWay> seconds = ways_in(hand, second, count, trial);
  std::vector<Half> halves;
  // By discards and ranks in both suits: 1 + the place in `halves`, or 0.
  std::vector<std::uint16_t> places((count + 1) *
                                    (number_of(hand[first] & hand[second], hand[first]) + 1));
  for (const SuitWay& a : ways_in(hand, first, count, trial)) {
    for (auto b =
             std::ranges::lower_bound(seconds, count - elsewhere - a.buried, {}, &SuitWay::buried);
         b != seconds.end() && a.buried + b->buried <= count; ++b) {
      steps_ += 8;
      const int buried = a.buried + b->buried;
      const Holding in_both = around_ranks(a.kept & b->kept);
      std::uint16_t& place = places[number_of(in_both, hand[first]) * (count + 1) + buried];
      if (place == 0) {
        halves.push_back({buried, in_both, {}});
        place = static_cast<std::uint16_t>(halves.size());
      }
      Keeping way = {a.meld + b->meld, a.liking + b->liking};
      if (first == Suit::diamonds) way.meld += scorer_.pinochles(a.kept, b->kept);
      way.kept[first] = a.kept;
      way.kept[second] = b->kept;
      offer(halves[place - 1].shortlist, way);
    }
  }
  steps_ += 40 * (halves.size() + seconds.size());
  std::ranges::stable_sort(halves, {}, &Half::buried);
  return halves;
}

bool DiscardSearch::has_room(const std::vector<Keeping>& shortlist, Points meld) const {
  if (shortlist.empty() || meld >= shortlist.back().meld) return true;
  return std::ssize(shortlist) -
             std::ranges::count(shortlist, shortlist.front().meld, &Keeping::meld) <
         lesser_;
}

void DiscardSearch::offer(std::vector<Keeping>& shortlist, const Keeping& way) const {
  const auto merit = [](const Keeping& keeping) { return std::pair(keeping.meld, keeping.liking); };
  if (std::ssize(shortlist) == ties_ + lesser_ && merit(way) <= merit(shortlist.back())) return;
  if (!has_room(shortlist, way.meld)) return;
  shortlist.insert(std::ranges::upper_bound(shortlist, merit(way), std::greater(), merit), way);
  std::size_t size = 1;
  int lesser = 0;
  for (std::size_t at = 1; at < shortlist.size(); ++at) {
    const Points meld = shortlist[at].meld;
    const bool stays = meld == shortlist.front().meld
                           ? std::cmp_less(size, ties_)
                           : meld != shortlist[size - 1].meld && lesser++ < lesser_;
    if (stays) shortlist[size++] = shortlist[at];
  }
  shortlist.resize(size);
}

}  // namespace faceup::pinochle
