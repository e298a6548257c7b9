#pragma once

#include <cstdint>
#include <vector>

#include "faceup/pinochle/scorer.hpp"

namespace faceup::pinochle {

/// A trump to try. When the best trump is sought, the cards kept must be able to name it.
struct TrumpTrial {
  Trump trump;
  bool must_name;
};

std::vector<TrumpTrial> trials_for(const Rules& rules, TrumpChoice choice);

struct Keeping {
  Points meld = 0;
  /// How much a player likes these discards, meld aside.
  int liking = 0;
  Hand kept = {};
};

/// Finds the best ways to give up some cards, under any table.
///
/// The hand is cut in two: diamonds with spades, which make the pinochles, and clubs with hearts.
/// All that one half needs to know of the other is its number of discards and which ranks it has in
/// both suits, so each half keeps only its best few ways for each of those.
class DiscardSearch {
 public:
  /// It keeps `ties` ways to the most meld, and one way to each of `lesser` totals below that.
  DiscardSearch(const Scorer& scorer, int ties, int lesser)
      : scorer_(scorer), ties_(ties), lesser_(lesser) {}

  /// Best first. Empty if the trial's trump cannot be named.
  std::vector<Keeping> best(const Hand& hand, int count, TrumpTrial trial);

  /// How many ways to keep two suits `best` would weigh.
  static std::uint64_t pairings(const Hand& hand, int count);

  /// Steps taken so far, a few nanoseconds each.
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  struct SuitWay {
    Holding kept;
    int buried;
    Points meld;
    int liking;
  };
  struct Half {
    int buried;
    Holding in_both;
    std::vector<Keeping> shortlist;
  };

  [[nodiscard]] std::vector<SuitWay> ways_in(const Hand& hand, Suit suit, int count,
                                             TrumpTrial trial) const;
  std::vector<Half> half(const Hand& hand, Suit first, Suit second, int count, TrumpTrial trial);
  [[nodiscard]] bool has_room(const std::vector<Keeping>& shortlist, Points meld) const;
  void offer(std::vector<Keeping>& shortlist, const Keeping& way) const;

  const Scorer& scorer_;
  int ties_;
  int lesser_;
  std::uint64_t steps_ = 0;
};

}  // namespace faceup::pinochle
