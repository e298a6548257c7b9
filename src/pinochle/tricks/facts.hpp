#pragma once

// What a player would notice when choosing a card, as inputs for the networks that order moves.
// Nothing here can change an answer, only how soon it is found. After a change, run
// scripts/train-tricks.

#include "pinochle/tricks/layouts.hpp"

namespace faceup::pinochle::tricks {

/// The seats as the player sees them. With three players, one of the others is missing.
enum Side : std::uint8_t { self, left_enemy, partner, right_enemy };
inline constexpr int kNobody = kMaxPlayers - 1;

/// A holding's length to 5 and its rich cards to 3; or else this, for a void with no trump.
inline constexpr int kHoldings = 25;
inline constexpr int kCannotTrump = 24;
inline constexpr int kTops = 6;
inline constexpr int kStandings = 18;
inline constexpr int kHabits = 7;

/// Fills in a layout's `holdings`, `tops` and `standings`.
void describe_for_ordering(const Board& board, int suit, Layout& layout);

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
  Pile pile;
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
inline constexpr int kOnTable = kTopTrumps + kTops * kTops;
inline constexpr int kHolding = kOnTable + 4 * 3 * 3;
inline constexpr int kRank = kHolding + kMaxPlayers * kHoldings;
inline constexpr int kStanding = kRank + 2 * 6;
inline constexpr int kFate = kStanding + kMaxPlayers * kStandings;
inline constexpr int kMemory = kFate + 4 * 2 * 2 * 2;
inline constexpr int kCount = kMemory + 8 * kHabits;
}  // namespace fact

/// Reads the facts of a turn: those shared by all its cards, by those of a suit, and a card's own.
class Facts {
 public:
  explicit Facts(const Turn& turn) : turn_(turn), board_(turn.board) {
    constexpr std::array<std::array<std::uint8_t, kMaxPlayers>, 7> kSeats = {
        {{0, 1, kNobody, 2}, {1, kNobody, 2, 0}, {2, 0, 1, kNobody},  // three players
         {0, 1, 2, 3}, {1, 2, 3, 0}, {2, 3, 0, 1}, {3, 0, 1, 2}}};
    seats_ = kSeats[(board_.players == 4 ? 3 : 0) + turn.seat];
    for (int side = 0; side < kMaxPlayers; ++side) sides_[seats_[side]] = side;
  }

  [[nodiscard]] std::array<int, 10> of_turn() const {
    const Pile& pile = turn_.pile;
    const Layout& trumps = *turn_.lie[kTrump];
    const int left = board_.points_left;
    const int wanted = board_.bidding(turn_.seat) ? turn_.need : left + 1 - turn_.need;
    const int deck = board_.double_deck && board_.counting == Counting::counters
                         ? 3
                         : static_cast<int>(board_.counting);
    const auto top = [&](Side side) { return trumps.tops[seats_[side]]; };
    int on_table = 0;
    if (pile.size > 0) {
      const Spot& best = board_.spots[pile.best];
      const int trumped = (best.suit == kTrump ? 1 : 0) + (pile.best != pile.head ? 1 : 0);
      const int rich = board_.counting == Counting::classic ? pile.points / 8 : pile.points;
      on_table = (sides_[best.seat] * 3 + trumped) * 3 + std::min(rich, 2);
    }
    return {fact::kSeat + (board_.players == 3 ? turn_.seat : 0) * kMaxPlayers + pile.size,
            fact::kRules + static_cast<int>(board_.must_beat) * 4 + deck,
            fact::kTricksLeft + std::min(board_.tricks_left, 12) - 1,
            fact::kGreed + std::clamp(12 * wanted / (left + 1), 0, 11),
            fact::kTrumps + trumps.holdings[seats_[0]],
            fact::kTrumps + kHoldings + trumps.holdings[seats_[1]],
            fact::kTrumps + 2 * kHoldings + trumps.holdings[seats_[2]],
            fact::kTrumps + 3 * kHoldings + trumps.holdings[seats_[3]],
            fact::kTopTrumps + std::max(top(self), top(partner)) * kTops +
                std::max(top(left_enemy), top(right_enemy)),
            fact::kOnTable + on_table};
  }

  /// Call this before `of_card` for the suit's cards.
  std::array<int, kMaxPlayers> of_suit(int suit) {
    const Pile& pile = turn_.pile;
    led_ = pile.size == 0 ? suit : board_.spots[pile.head].suit;
    threat_ = enemy_threat_ = 0;
    for (int seat = turn_.seat, played = pile.size + 1; played < board_.players; ++played) {
      seat = board_.after(seat);
      const int reach = board_.held(seat, led_) != 0 ? led_ : kTrump;
      const Cards held = board_.held(seat, reach);
      const int power = held != 0 ? power_of(board_.number(reach, held)) : 0;
      threat_side_ = power > threat_ ? sides_[seat] : threat_side_;
      threat_ = std::max(threat_, power);
      enemy_threat_ = std::max(enemy_threat_, sides_[seat] == partner ? 0 : power);
    }
    std::array<int, kMaxPlayers> facts{};
    for (int side = 0; side < kMaxPlayers; ++side) {
      const int holding = turn_.lie[suit]->holdings[seats_[side]];
      const bool stuck = (holding | turn_.lie[kTrump]->holdings[seats_[side]]) == 0;
      facts[side] = fact::kHolding + side * kHoldings + (stuck ? kCannotTrump : holding);
    }
    return facts;
  }

  [[nodiscard]] std::array<int, 7> of_card(int card) const {
    const Spot& spot = board_.spots[card];
    const auto& standings = turn_.lie[spot.suit]->standings[card - board_.first[spot.suit]];
    const int to_beat = turn_.pile.size == 0 ? 0 : power_of(turn_.pile.best);
    const int power = power_of(card);
    const int winning = power > to_beat ? int{self} : sides_[board_.spots[turn_.pile.best].seat];
    const int best = std::max(power, to_beat);
    const int fate = (threat_ > best ? threat_side_ : winning) * 8 + (power > to_beat ? 4 : 0) +
                     (enemy_threat_ > best ? 2 : 0) + (spot.rank <= 2 ? 1 : 0);
    const Memories& memories = turn_.memories;
    const int recalled = (card == memories.close ? 4 : 0) + (card == memories.latest ? 2 : 0) +
                         (card == memories.killer ? 1 : 0);
    return {fact::kRank + (spot.suit == kTrump ? 6 : 0) + spot.rank,
            fact::kStanding + standings[seats_[0]],
            fact::kStanding + kStandings + standings[seats_[1]],
            fact::kStanding + 2 * kStandings + standings[seats_[2]],
            fact::kStanding + 3 * kStandings + standings[seats_[3]],
            fact::kFate + fate,
            fact::kMemory + recalled * kHabits + memories.habits[card]};
  }

 private:
  /// Higher takes the trick; 0 for a discard.
  [[nodiscard]] int power_of(int card) const {
    const Spot& spot = board_.spots[card];
    if (spot.suit == kTrump) return 12 - spot.rank;
    return spot.suit == led_ ? 6 - spot.rank : 0;
  }

  const Turn& turn_;
  const Board& board_;
  std::array<std::uint8_t, kMaxPlayers> seats_{};
  std::array<int, kMaxPlayers> sides_{};
  int led_ = 0;
  /// The best that those yet to play can do, who can, and the best that the enemies among them can.
  int threat_ = 0;
  int threat_side_ = 0;
  int enemy_threat_ = 0;
};

}  // namespace faceup::pinochle::tricks
