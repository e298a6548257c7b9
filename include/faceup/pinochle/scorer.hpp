#pragma once

#include <array>

#include "faceup/pinochle/hand.hpp"
#include "faceup/pinochle/rules.hpp"

namespace faceup::pinochle {

/// Totals meld under one table of rules. Make it once: scoring then takes a few nanoseconds and
/// never allocates. It trusts that hands come from the rules' deck, as `parse_hand` ensures.
class Scorer {
 public:
  /// Throws InputError for rules that make no sense.
  explicit Scorer(const Rules& rules);

  [[nodiscard]] const Rules& rules() const { return rules_; }

  [[nodiscard]] Points total(const Hand& hand, Trump trump) const;

  /// Of the suits that the hand may name, the one with most meld, then most cards, then most aces.
  [[nodiscard]] Trump best_trump(const Hand& hand) const;
  [[nodiscard]] bool may_name(Holding suit) const {
    return suit.marriages() >= (rules_.marriage_to_name_trump ? 1 : 0);
  }

  /// The parts of a total: each suit's own melds, pinochles, and arounds.
  [[nodiscard]] Points in_suit(Holding suit, bool is_trump) const;
  [[nodiscard]] Points pinochles(Holding diamonds, Holding spades) const;
  /// `in_every_suit` is the four holdings' `&`.
  [[nodiscard]] Points arounds(Holding in_every_suit) const;

 private:
  /// Indexed by the tallies of one rank, or of two neighbouring ranks.
  using ByRank = std::array<Points, 16>;
  using ByTwoRanks = std::array<Points, 256>;

  Rules rules_;
  ByRank aces_{};
  ByTwoRanks kings_and_queens_{};
  ByRank jacks_{};
  ByRank pinochles_{};
  ByRank dix_{};
  ByTwoRanks marriages_{};
  /// By the number of runs.
  std::array<ByTwoRanks, kMaxCopies + 1> trump_honours_{};
};

}  // namespace faceup::pinochle
