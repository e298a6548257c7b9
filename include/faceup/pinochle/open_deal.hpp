#pragma once

// A deal with all hands open: its meld, the cards buried and the bid, around the tricks that
// tricks.hpp solves. A Deal's hands are in the order of play from the bidder, and its kitty counts
// as buried. All points here include those buried.

#include <optional>
#include <string>
#include <vector>

#include "faceup/pinochle/round.hpp"
#include "faceup/pinochle/tricks.hpp"

namespace faceup::pinochle {

/// Makes these cards the deal's kitty. If it had one, the bidder takes that first, and buries from
/// the whole hand. Throws InputError.
void bury_in(Deal& deal, const Hand& buried, const Rules& rules);

/// A figure is empty where it depends on the search's bounds, or on which of two defenders takes
/// the tricks. Partners each have their side's points and score.
struct SeatScore {
  std::int64_t meld = 0;
  std::optional<Points> points = {};
  std::optional<std::int64_t> score = {};
};

/// With trump named, and played as far as `play` is.
struct OpenPlay {
  /// Throws InputError as Play does.
  OpenPlay(const Scorer& its_scorer, Deal its_deal, Suit trump, std::optional<Points> its_bid = {},
           int leader = 0);

  [[nodiscard]] const Rules& rules() const { return scorer.rules(); }
  /// Whether they are whole hands, and no ending.
  [[nodiscard]] bool whole() const { return deal.hands.front().size() == rules().hand_size; }
  /// Whether the bidder's hand and the cards buried could have named that suit, or the trump.
  [[nodiscard]] bool may_name(Suit suit) const {
    return scorer.may_name(deal.hands.front()[suit] | deal.kitty[suit]);
  }
  [[nodiscard]] bool may_name() const { return may_name(play.trump()); }
  /// Notes what the bid is judged without, and what the table should not have let pass. Throws
  /// InputError if it cannot stand in this trump.
  void check(const Context& context) const;

  [[nodiscard]] Points buried_points() const { return play.rules().points(deal.kitty); }
  [[nodiscard]] Bounds defenders(Bounds bidders) const {
    return {total - bidders.high, total - bidders.low};
  }
  /// Only a bid on whole hands can be.
  [[nodiscard]] bool dead() const;
  /// Whether the table throws the bid in. One that was played all the same is scored as played.
  [[nodiscard]] bool thrown_in() const {
    return rules().throw_in == ThrowIn::must && dead() && play.cards_played().empty();
  }
  /// These are empty without a bid, or if the bounds leave them open. So is the score if the sum of
  /// two defenders' depends on which of them takes the tricks.
  [[nodiscard]] std::optional<bool> made(Bounds bidders) const;
  [[nodiscard]] std::optional<Score> score(Bounds bidders) const;
  [[nodiscard]] std::vector<SeatScore> seats(Bounds bidders) const;
  /// The place of the card that settled the bid, if there is a bid and a card did.
  [[nodiscard]] std::optional<std::size_t> decisive(const Review& review) const {
    return review.decisive([&](Bounds points) { return made(points); });
  }
  /// Sentences on why points are lost, and on throwing in. An ending has no score, and so none,
  /// unless it has a bid. `best` is what best play takes from the first lead, if cards were played.
  [[nodiscard]] std::vector<std::string> remarks(Bounds bidders,
                                                 std::optional<Bounds> best = {}) const;

  Scorer scorer;
  Deal deal;
  Play play;
  std::optional<Points> bid;
  std::int64_t bidders_meld = 0;
  std::int64_t defenders_meld = 0;
  /// All the trick points: those of the hands, the last trick and the cards buried.
  Points total = 0;
};

TrickPoints trick_points(const OpenPlay& open, const SearchLimits& limits = {},
                         const Context& context = {});
Solution solve(const OpenPlay& open, const SearchLimits& limits = {}, const Context& context = {});
Review review(const OpenPlay& open, const SearchLimits& limits = {}, const Context& context = {});

/// One seat as the bidder, with one suit as trump.
struct Contract {
  int seat = 0;
  Suit trump = Suit::clubs;
  bool may_name = true;
  /// Of the bidder's side.
  std::int64_t meld = 0;
  Bounds points;
  /// The highest bid that is proved to make, by the table's steps. It may be below the least bid,
  /// and is 0 if the table would throw in any bid with this meld.
  std::int64_t makes = 0;
};

/// Every contract, by seat and then by suit. They share the limits, and the context's threads.
std::vector<Contract> survey(const Scorer& scorer, const Deal& deal,
                             const SearchLimits& limits = {}, const Context& context = {});

}  // namespace faceup::pinochle
