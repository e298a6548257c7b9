#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "blackjack/unknown/chances.hpp"

namespace faceup::blackjack {

/// Where the vector kernel works out each of some hands. Hands that differ only in their pair cards
/// share a lane. It depends on neither the shoe nor the dealer.
struct StandPlan {
  static constexpr std::size_t kLanes = 16;

  /// The hands of a block that are in one list and share a place in its `factors`. A lane with none
  /// has the empty hand.
  struct Pass {
    std::array<HandId, kLanes> ids{};
    /// How many of DealerDraws::kStrengths beat each hand.
    std::array<std::uint8_t, kLanes> beaten_by{};
    /// How many tie or beat the weakest.
    std::uint8_t strengths = 0;
    std::uint8_t list = 0;
    std::uint16_t place = 0;
  };

  struct Block {
    /// Each lane's cards that are no pair cards.
    std::array<Counts, kLanes> held{};
    /// How many passes it and the earlier blocks have.
    std::size_t passes_to = 0;
  };

  StandPlan(Card pair, std::span<const std::span<const HandId>> lists);

  /// For one list of all the hands, with aces as the pair.
  static const StandPlan& for_every_hand();

  std::vector<Block> blocks;
  /// Each has a hand. Of a block's, those that need the most strengths come first.
  std::vector<Pass> passes;

 private:
  void put_passes_in_order();
};

}  // namespace faceup::blackjack
