#pragma once

// What the commands that run a deal or a game share: its moves as text, and their answers.

#include "api/adviser.hpp"
#include "faceup/pinochle/score_sheet.hpp"

namespace faceup::api {

inline constexpr Field kDealerField = {
    "dealer", Field::Type::number, "N",
    "The player who deals first; the default is the last, so that player 1 calls first"};
inline constexpr Field kMovesField = {
    "moves", Field::Type::hands, "MOVES",
    "The calls, the trump, the cards buried and passed, and those played, parted by /"};

/// A deal from a seed, as far as it has been played.
struct SeededRound {
  /// Reads `seed` and `dealer`. Throws InputError.
  SeededRound(const Request& request, const Context& context, const pinochle::Rules& rules);
  SeededRound(const pinochle::Rules& rules, std::uint64_t its_seed, int its_dealer);

  /// With the next seed, and the deal passed to the left.
  [[nodiscard]] SeededRound next() const;
  /// A move may hold a run of calls or of cards played. Throws InputError.
  void make(std::string_view move);
  /// Those made so far, with the calls as one and the cards played as another.
  [[nodiscard]] std::vector<std::string> moves() const;

  std::uint64_t seed;
  int dealer;
  pinochle::Round round;
};

/// Calls `make` with each of the request's moves, and numbers the one that it refuses.
void each_move(const Request& request, const std::function<void(std::string_view)>& make);

/// `seed` and `dealer`.
void put_origin(Json& json, const SeededRound& dealt);
/// `bid`, `bidder` and `trump`.
void put_contract(Json& json, const pinochle::Round& round);
/// `score`, of a round that is over.
void put_score(Json& json, const pinochle::Round& round);

namespace pinochle_round {
SeededRound answer(const Request& request, const Context& context);
}

namespace pinochle_game {
struct Answer {
  struct Line {
    SeededRound dealt;
    /// After it.
    std::vector<std::int64_t> totals;
  };
  /// The deals that are over.
  std::vector<Line> lines;
  pinochle::ScoreSheet sheet;
  /// The deal after those, with any moves made in it.
  SeededRound next;
};
Answer answer(const Request& request, const Context& context);
}  // namespace pinochle_game

}  // namespace faceup::api
