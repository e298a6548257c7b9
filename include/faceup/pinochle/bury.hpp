#pragma once

#include <optional>
#include <string>
#include <vector>

#include "faceup/pinochle/meld.hpp"

namespace faceup::pinochle {

struct BuryOption {
  Hand bury;
  /// The meld of the cards kept.
  Meld kept;
  /// The names of the melds that the best option keeps and this one does not.
  std::vector<std::string> gives_up;
};

struct BuryAdvice {
  Trump trump = Trump::none;
  /// The meld before any card is buried.
  Points before = 0;
  /// Best first: up to three that keep the most meld, then the best for each of the next two
  /// totals.
  std::vector<BuryOption> options;
};

/// The discards that keep the most meld; tricks are not weighed. Among equals it keeps trump and
/// aces, buries counters and empties short suits. `count` defaults to the excess over `hand_size`.
/// Throws InputError, also for a search that would take more than about a second.
BuryAdvice bury(const Scorer& scorer, const Hand& hand, TrumpChoice trump = kBestTrump,
                std::optional<int> count = std::nullopt);

}  // namespace faceup::pinochle
