#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "blackjack/known/textbook.hpp"
#include "faceup/blackjack/round.hpp"

namespace faceup::blackjack {

/// Walks the ways to play one round, the most ordinary first.
///
/// Four split hands can be played in thousands of ways, but ways that have used the same cards when
/// a new hand begins have the same future. Such a way is followed only if it does better than all
/// the earlier ones against some final hand of the dealer's.
class RoundSearch {
 public:
  /// Calls `visit(finished round)` until it returns false. `stakes_matter` keeps apart the ways
  /// that stake different amounts, as a thin bankroll needs.
  template <class Visit>
  void run(const Round& round, bool stakes_matter, const Visit& visit) {
    stakes_matter_ = stakes_matter;
    junctions_.clear();
    depth_ = 0;
    walk(round, visit);
  }

  /// The choices that led to the round being visited, or to the one that stopped the search.
  [[nodiscard]] std::span<const Action> path() const { return {path_.data(), depth_}; }

 private:
  static constexpr std::array kDealerStrengths = {kDealerBust, 17, 18, 19, 20, 21, kNatural};

  struct Junction {
    std::uint32_t key;
    /// The previous junction at the same card, or 0.
    std::uint32_t previous;
    /// The most that the finished hands have paid against each of kDealerStrengths.
    std::array<std::int16_t, kDealerStrengths.size()> paid;
  };

  template <class Visit>
  bool walk(const Round& round, const Visit& visit) {
    if (round.over()) return visit(round);
    ActionSet left = round.choices();
    for (Action action = textbook_action(round);; action = left.first()) {
      Round next = round;
      next.play(action);
      path_[depth_++] = action;
      const bool new_hand = !next.over() && next.active() != round.active();
      if ((!new_hand || improves(next)) && !walk(next, visit)) return false;
      --depth_;
      left = left.without(action);
      if (left.empty()) return true;
    }
  }

  bool improves(const Round& round);
  void rule_out_strengths(const Round& round);

  bool stakes_matter_ = false;
  /// A bit for each of kDealerStrengths that the dealer may yet end on.
  unsigned possible_ = 0;
  std::vector<Junction> junctions_;
  /// By cards used: 1 + the index of the latest junction there, or 0.
  std::array<std::uint32_t, kMaxRoundCards + 1> latest_{};
  std::array<Action, kMaxRoundCards> path_{};
  std::size_t depth_ = 0;
};

}  // namespace faceup::blackjack
