#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "pinochle/bury/discards.hpp"

namespace faceup::pinochle {

/// The meld of the best `hand_size` cards, for many hands that differ by a kitty.
///
/// In most hands no card lowers the meld. Then cards outside every meld can go for free,
/// which settles most hands at once, and the rest share a few sets of melding cards.
class BestKept {
 public:
  BestKept(const Scorer& scorer, TrumpChoice trump);

  Points operator()(const Hand& hand);

  /// Steps spent in searches so far, a few nanoseconds each.
  [[nodiscard]] std::uint64_t steps() const { return search_.steps(); }

 private:
  /// The larger of `to_beat` and the best meld with that trump.
  Points with_trump(const Hand& hand, TrumpTrial trial, Points to_beat);
  /// Whether, among these trumps, some card lowers the meld of some others.
  bool trump_melds_fall(Holding trumps);
  [[nodiscard]] Hand melding_cards(const Hand& hand, Trump trump) const;
  Points search(const Hand& hand, TrumpTrial trial);

  const Scorer& scorer_;
  std::vector<TrumpTrial> trials_;
  bool takes_shortcuts_;
  std::unordered_map<std::uint32_t, bool> falls_;
  DiscardSearch search_;
  std::map<std::array<std::uint32_t, 5>, Points> searched_;
};

}  // namespace faceup::pinochle
