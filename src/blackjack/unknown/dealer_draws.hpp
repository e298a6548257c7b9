#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "blackjack/unknown/hand_index.hpp"
#include "faceup/blackjack/hand_rules.hpp"

namespace faceup::blackjack {

/// What is known of some places in the shoe.
using Coming = std::span<const NextCard>;

struct DrawSums;

/// Every set of unknown cards that the dealer can draw to one start without busting. The list does
/// not depend on the shoe: the chance of a set is its number of orders times a product of card
/// counts.
///
/// Sets share most of that product, so each is split into its aces, twos and threes and the rest,
/// and each such part is one card more than an earlier part.
struct DealerDraws {
  /// From the strongest down, because a good hand need only look at what ties or beats it.
  static constexpr std::array kStrengths = {kNatural, 21, 20, 19, 18, 17};
  /// Of the sets of up to 20 points, 358 have only aces, twos and threes, and 87 have none.
  static constexpr std::size_t kMaxParts = 358 + 87;
  static constexpr int kMaxCards = 13;

  struct Part {
    std::uint16_t parent;
    /// The place in kValues of the added card, and how many of it the parent has.
    std::uint8_t value;
    std::uint8_t before;
  };

  struct DrawnSet {
    Counts counts;
    std::uint16_t orders;
    std::uint16_t small_part;
    std::uint16_t large_part;
    std::uint8_t size;
    Card lowest;
  };

  /// The first card drawn is one of `hole_among`, unless that is empty. `next` has what is known of
  /// the cards that the dealer would draw, with no range among them.
  DealerDraws(const Rules& rules, Hand start, std::span<const Card> hole_among = {},
              Coming next = {});

  /// The list for the cards that the dealer shows. The latest lists are kept for all threads.
  static std::shared_ptr<const DealerDraws> to(const Rules& rules, std::span<const Card> shown);

  /// The hole cards that are ruled out are listed with the naturals, since no hand is paid for
  /// either.
  [[nodiscard]] std::span<const DrawnSet> unpaid() const { return {draws.data(), draws_to[0]}; }
  [[nodiscard]] std::span<const DrawnSet> ruled_out() const {
    return unpaid().first(holes_ruled_out);
  }
  [[nodiscard]] std::span<const DrawnSet> naturals() const {
    return unpaid().subspan(holes_ruled_out);
  }

  /// Made when first asked for, and kept for all threads.
  [[nodiscard]] const DrawSums& sums_for(Card pair) const;

  /// The first is empty.
  std::vector<Part> parts;
  std::vector<DrawnSet> draws;
  /// For each of kStrengths: how many parts and draws serve it and the stronger ones.
  std::array<std::size_t, kStrengths.size()> parts_to{};
  std::array<std::size_t, kStrengths.size()> draws_to{};
  std::size_t holes_ruled_out = 0;
  /// The most cards in any draw.
  int longest = 0;
  /// The most points that the dealer can take, with aces as 1, and still draw.
  int most_points_drawing = 0;

 private:
  struct KeptSums;
  std::shared_ptr<KeptSums> kept_;
};

/// A chance for each way that the dealer can end.
struct DealerEnds {
  static constexpr std::array kStrengths = {kNatural, 21, 20, 19, 18, 17, kDealerBust};

  [[nodiscard]] double natural() const { return chances.front(); }
  /// Less than 1 where hole cards are ruled out.
  [[nodiscard]] double all() const;
  void add(const DealerEnds& other, double times) {
    for (std::size_t at = 0; at < chances.size(); ++at) chances[at] += times * other.chances[at];
  }

  std::array<double, kStrengths.size()> chances{};
};

/// How the dealer ends, drawing from `unseen`. Without `plays_out`, all but a natural counts as
/// bust.
DealerEnds dealer_ends(const DealerDraws& dealer, const Shoe& unseen, bool plays_out = true);

}  // namespace faceup::blackjack
