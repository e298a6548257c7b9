#pragma once

// What a player would notice when choosing a card, as inputs for the networks that order moves.
// Nothing here can change an answer, only how soon it is found. After a change, run
// scripts/train-tricks.

#include "pinochle/tricks/layouts.hpp"

namespace faceup::pinochle::tricks {

/// The seats as the player sees them. With three players, one of the others is missing.
enum Side : std::uint8_t { self, left_enemy, partner, right_enemy };

/// A holding's length to 5 and its rich cards to 3; or else this, for a void with no trump.
inline constexpr int kHoldings = 25;
inline constexpr int kCannotTrump = 24;
inline constexpr int kTops = 6;
/// How much longer a holding is than the enemies' longest: from -3 to 3.
inline constexpr int kEdges = 7;
inline constexpr int kStandings = 18;
inline constexpr int kHabits = 7;

Looks looks_of(const Board& board, int suit, const Layout& layout);

/// What has worked before.
struct Memories {
  int close = kNoCard;
  int latest = kNoCard;
  int killer = kNoCard;
  /// By card, below kHabits.
  const std::uint8_t* habits = nullptr;
};

/// A seat's turn to play.
struct Turn {
  const Board& board;
  const Lie& lie;
  const Pile& pile;
  int seat;
  /// The points that the bidders still need, this trick included.
  int need;
  Memories memories;
};

/// Each kind of fact, with its number of values. A fact is the start of its kind plus its value.
namespace fact {
inline constexpr int kSeat = 0;
inline constexpr int kRules = kSeat + 3 * kMaxPlayers;
inline constexpr int kTricksLeft = kRules + 4 * 4;
inline constexpr int kGreed = kTricksLeft + 12;
inline constexpr int kTrumps = kGreed + 12;
inline constexpr int kTopTrumps = kTrumps + kMaxPlayers * kHoldings;
inline constexpr int kTrumpEdge = kTopTrumps + kTops * kTops;
inline constexpr int kOnTable = kTrumpEdge + kEdges * kEdges;
inline constexpr int kHolding = kOnTable + 4 * 3 * 3;
inline constexpr int kRank = kHolding + kMaxPlayers * kHoldings;
inline constexpr int kStanding = kRank + 2 * 6;
inline constexpr int kFate = kStanding + kMaxPlayers * kStandings;
inline constexpr int kMemory = kFate + 4 * 2 * 2 * 2;
inline constexpr int kCount = kMemory + 8 * kHabits;
}  // namespace fact

/// For each seat of three players and then of four, the seat on each side. Among three, seat 3
/// stands for nobody.
inline constexpr std::array<Looks::BySide, 7> kSeatsAround = {{{0, 1, 3, 2},
                                                               {1, 3, 2, 0},
                                                               {2, 0, 1, 3},
                                                               {0, 1, 2, 3},
                                                               {1, 2, 3, 0},
                                                               {2, 3, 0, 1},
                                                               {3, 0, 1, 2}}};

constexpr Looks::BySide seats_around(int seat, int players) {
  return kSeatsAround[(players == 4 ? 3 : 0) + seat];
}

/// Reads the facts of a turn: those shared by all its cards, by those of a suit, and a card's own.
class Facts {
 public:
  using OfTurn = std::array<int, 11>;
  using OfSuit = std::array<int, kMaxPlayers>;
  using OfCard = std::array<int, 7>;

  explicit Facts(const Turn& turn)
      : turn_(turn), board_(turn.board), trumps_(turn.lie[kTrump]->looks) {
    const Looks::BySide seats = seats_around(turn.seat, board_.players);
    const Spot& best = board_.spots[turn.pile.best];
    for (int side = left_enemy; side <= right_enemy; ++side) {
      winning_ += seats[side] == best.seat ? side : 0;
    }
    // The sides play in their order, but for the one that is missing.
    const int later = board_.players - 1 - turn.pile.size;
    const int first = seats[left_enemy] < board_.players ? left_enemy : partner;
    to_play_ = later == board_.players - 1 ? 15 : ((1U << later) - 1) << first;
    to_beat_ = best.power[turn.pile.led];
  }

  [[nodiscard]] OfTurn of_turn() const {
    const Pile& pile = turn_.pile;
    // The share of the points in doubt that the player's side wants.
    const std::array<int, 2>& sure = turn_.lie[kTrump]->sure;
    const int open = board_.points_left + 1 - sure[0] - sure[1];
    const int need = turn_.need - sure[1];
    const int wanted = choose(board_.bidding(turn_.seat), need, open - need);
    const int deck = board_.double_deck && board_.counting == Counting::counters
                         ? 3
                         : static_cast<int>(board_.counting);
    const int trumped = (to_beat_ > 6 ? 1 : 0) + (pile.best != pile.head ? 1 : 0);
    const int rich = board_.counting == Counting::classic ? pile.points / 8 : pile.points;
    const Looks::BySide& trumps = trumps_.holdings[turn_.seat];
    return {fact::kSeat + (board_.players == 3 ? turn_.seat : 0) * kMaxPlayers + pile.size,
            fact::kRules + static_cast<int>(board_.must_beat) * 4 + deck,
            fact::kTricksLeft + std::min(board_.tricks_left, 12) - 1,
            fact::kGreed + std::clamp(12 * wanted / open, 0, 11),
            fact::kTrumps + trumps[self],
            fact::kTrumps + kHoldings + trumps[left_enemy],
            fact::kTrumps + 2 * kHoldings + trumps[partner],
            fact::kTrumps + 3 * kHoldings + trumps[right_enemy],
            fact::kTopTrumps + trumps_.tops[turn_.seat],
            fact::kTrumpEdge + trumps_.edges[turn_.seat],
            fact::kOnTable + (winning_ * 3 + trumped) * 3 + std::min(rich, 2)};
  }

  /// Call this before `of_card` for the suit's cards.
  OfSuit of_suit(int suit) {
    led_ = turn_.pile.size == 0 ? suit : turn_.pile.led;
    const Looks::BySide& following = turn_.lie[led_]->looks.powers[turn_.seat];
    const auto threat = [&](int side) {
      const int power =
          choose<int>(following[side] != 0, following[side], trumps_.powers[turn_.seat][side]);
      return choose((to_play_ >> side & 1) != 0, power * 4 + 3 - side, 0);
    };
    enemy_threat_ = std::max(threat(left_enemy), threat(right_enemy));
    threat_ = std::max(enemy_threat_, threat(partner));

    looks_ = &turn_.lie[suit]->looks;
    const Looks::BySide& holdings = looks_->holdings[turn_.seat];
    const auto holding = [&](int side) {
      const bool stuck = (holdings[side] | trumps_.holdings[turn_.seat][side]) == 0;
      return fact::kHolding + side * kHoldings + holdings[side] + (stuck ? kCannotTrump : 0);
    };
    return {holding(self), holding(left_enemy), holding(partner), holding(right_enemy)};
  }

  [[nodiscard]] OfCard of_card(int card) const {
    const Spot& spot = board_.spots[card];
    const Looks::BySide& standings = looks_->standings[std::countr_zero(spot.bit)];
    const bool beats = spot.power[led_] > to_beat_;
    const int best = std::max<int>(spot.power[led_], to_beat_) * 4 + 3;
    const int winner = choose(threat_ > best, 3 - threat_ % 4, choose<int>(beats, self, winning_));
    const int fate =
        winner * 8 + int{beats} * 4 + int{enemy_threat_ > best} * 2 + int{spot.rank <= 2};
    const Memories& memories = turn_.memories;
    const int recalled = int{card == memories.close} * 4 + int{card == memories.latest} * 2 +
                         int{card == memories.killer};
    return {fact::kRank + int{spot.suit == kTrump} * 6 + spot.rank,
            fact::kStanding + standings[self],
            fact::kStanding + kStandings + standings[left_enemy],
            fact::kStanding + 2 * kStandings + standings[partner],
            fact::kStanding + 3 * kStandings + standings[right_enemy],
            fact::kFate + fate,
            fact::kMemory + recalled * kHabits + memories.habits[card]};
  }

 private:
  const Turn& turn_;
  const Board& board_;
  const Looks& trumps_;
  /// The side that has the trick so far, and its card's power.
  int winning_ = 0;
  int to_beat_ = 0;
  /// A bit for each side that has yet to play.
  unsigned to_play_ = 0;

  const Looks* looks_ = nullptr;
  int led_ = 0;
  /// The best card still to come, and the best from an enemy: four times its power, plus more for
  /// the side that plays earlier.
  int threat_ = 0;
  int enemy_threat_ = 0;
};

}  // namespace faceup::pinochle::tricks
