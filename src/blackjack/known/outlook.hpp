#pragma once

#include <optional>
#include <span>
#include <vector>

#include "blackjack/known/round_search.hpp"
#include "blackjack/known/seat.hpp"
#include "faceup/blackjack/plan.hpp"

namespace faceup::blackjack {

/// What can still be made from any seat in a shoe, and how.
///
/// Without a bankroll one Sweep answers that for every position. With one, the answer depends on
/// the money held too, but more money is always better: a search forward keeps only the richest
/// seat at each position, until the player is so rich that the Sweep's answer holds again.
class Outlook {
 public:
  /// The table and the shoe must outlive the Outlook.
  Outlook(const Table& table, std::span<const Card> shoe);

  /// The best profit that the player can end with.
  Money best_final(Seat seat);

  /// Whether going from one seat to the other keeps the best final profit in reach.
  bool keeps_best(Seat from, Seat to) {
    const Money goal = best_final(from);
    return known_final(to) == goal;
  }

  /// The most ordinary round that keeps the best final profit in reach; none if play should stop.
  std::optional<PlayedRound> best_round(Seat seat);

 private:
  struct Richest {
    std::optional<Money> profit;
    bool on_best_line = false;
  };

  /// The best final profit, where it is known without another search.
  [[nodiscard]] std::optional<Money> known_final(Seat seat) const;
  [[nodiscard]] std::optional<Money> unlimited_final(Seat seat) const;
  void search_forward(Seat from);
  void mark_best_lines();
  [[nodiscard]] bool stakes_matter(Seat seat) const;
  [[nodiscard]] std::int64_t best_bet(Seat seat, const Round& round) const;

  /// RoundSearch::find, on the round dealt at a seat.
  template <class Test>
  bool find_way(Seat seat, const Test& test);

  const Table& table_;
  std::span<const Card> shoe_;
  RoundSearch search_;
  /// By position: the best profit from there with no limit on stakes, and the most of that from
  /// any later position.
  std::vector<Money> unlimited_;
  std::vector<Money> peak_;
  /// The latest search forward, by position from `origin_`.
  std::size_t origin_ = 0;
  std::vector<Richest> richest_;
  Money final_;
};

}  // namespace faceup::blackjack
