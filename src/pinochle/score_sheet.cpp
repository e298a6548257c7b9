#include "faceup/pinochle/score_sheet.hpp"

#include <algorithm>

#include "faceup/error.hpp"

namespace faceup::pinochle {

std::int64_t usual_target(const Rules& rules) {
  return std::int64_t{rules.copies == kMaxCopies ? 500 : 150} * rules.scale;
}

ScoreSheet::ScoreSheet(const Rules& rules, std::int64_t target)
    : target_(target), totals_(player_count(rules)) {
  if (target < 1) throw InputError("a game is played to 1 point or more");
}

void ScoreSheet::add(const Round& round) {
  const int players = static_cast<int>(totals_.size());
  if (!winners_.empty()) throw InputError("the game is over");
  if (round.players() != players) throw InputError("the round is from another table");
  const bool made = round.score().made;
  for (int player = 0; player < players; ++player) totals_[player] += round.score_of(player);

  const auto highest = std::ranges::max_element(totals_);
  const bool goes_out = made && totals_[round.bidder()] >= target_;
  const bool tied = std::ranges::count(totals_, *highest) > (players == 4 ? 2 : 1);
  if (!goes_out && (*highest < target_ || tied)) return;
  const int winner = goes_out ? round.bidder() : static_cast<int>(highest - totals_.begin());
  winners_ = players == 4 ? std::vector{winner % 2, winner % 2 + 2} : std::vector{winner};
}

}  // namespace faceup::pinochle
