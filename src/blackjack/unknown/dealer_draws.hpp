#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "blackjack/unknown/hand_index.hpp"
#include "faceup/blackjack/hand_rules.hpp"

namespace faceup::blackjack {

/// Every set of cards that the dealer can draw to one start without busting. The list does not
/// depend on the shoe: the chance of a set is its number of orders times a product of card counts.
///
/// Sets share most of that product, so each is split into its aces and twos and its other cards,
/// and each such part is one card more than an earlier part.
struct DealerDraws {
  /// From the strongest down, because a good hand need only look at what ties or beats it.
  static constexpr std::array kStrengths = {kNatural, 21, 20, 19, 18, 17};
  static constexpr std::size_t kMaxParts = 320;
  static constexpr std::size_t kMaxDraws = 1100;
  static constexpr int kMaxCards = 13;

  struct Part {
    std::uint16_t parent;
    /// The place in kValues of the added card, and how many of it the parent has.
    std::uint8_t value;
    std::uint8_t before;
  };

  struct Draw {
    double orders;
    std::uint16_t small_part;
    std::uint16_t large_part;
    HandId cards;
    /// Of `cards`.
    std::uint8_t size;
  };

  DealerDraws(const Rules& rules, Hand start);

  /// The list for the cards that the dealer shows. The latest lists are kept for all threads.
  static std::shared_ptr<const DealerDraws> to(const Rules& rules, std::span<const Card> shown);

  /// The first is empty.
  std::vector<Part> parts;
  std::vector<Draw> draws;
  /// For each of kStrengths: how many parts and draws serve it and the stronger ones.
  std::array<std::size_t, kStrengths.size()> parts_to{};
  std::array<std::size_t, kStrengths.size()> draws_to{};
};

}  // namespace faceup::blackjack
