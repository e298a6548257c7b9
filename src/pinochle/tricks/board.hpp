#pragma once

// The fast twin of Play. Each copy of a card has a number of its own: by suit with trump first,
// then by seat, then from high to low.

#include <array>
#include <bit>
#include <cstdint>

#include "faceup/pinochle/play.hpp"

namespace faceup::pinochle::tricks {

inline constexpr int kTrump = 0;
inline constexpr int kSuitCount = 4;
inline constexpr int kMaxInSuit = 6 * kMaxCopies;
inline constexpr int kMaxCards = kSuitCount * kMaxInSuit;
inline constexpr int kMaxTricks = kMaxCards / 3;
inline constexpr int kNoCard = kMaxCards;

/// Some cards of one suit. Bit 0 is the suit's first card.
using Cards = std::uint32_t;

constexpr Cards first_of(Cards cards) { return cards & -cards; }
constexpr bool several(Cards cards) { return (cards & (cards - 1)) != 0; }

/// One copy of a card.
struct Spot {
  Cards bit = 0;
  /// The other hands' cards of its suit that beat it, and those that it beats.
  Cards above = 0;
  Cards below = 0;
  std::uint8_t suit = 0;
  std::uint8_t seat = 0;
  std::uint8_t rank = 0;
  std::uint8_t points = 0;
};

/// The cards on the table.
struct Pile {
  std::array<std::uint8_t, kMaxPlayers> cards{};
  std::uint8_t size = 0;
  /// The card that is winning, and the best card of the suit led.
  std::uint8_t best = kNoCard;
  std::uint8_t head = kNoCard;
  std::uint8_t points = 0;
};

/// What a seat may play to a trick, if it holds the suit led or a trump.
struct Choice {
  int suit = 0;
  /// Its cards of that suit: none if it may play anything.
  Cards held = 0;
  Cards legal = 0;
  /// The card that it has to beat if it can.
  int bar = kNoCard;
};

struct Board {
  /// The hands as they were when the trick on the table began.
  explicit Board(const Play& play);

  [[nodiscard]] Cards held(int seat, int suit) const { return live[suit] & dealt[seat][suit]; }
  /// The number of the first of these cards.
  [[nodiscard]] int number(int suit, Cards cards) const {
    return first[suit] + std::countr_zero(cards);
  }
  [[nodiscard]] int after(int seat) const { return seat + 1 == players ? 0 : seat + 1; }
  [[nodiscard]] bool bidding(int seat) const { return (bidders >> seat & 1) != 0; }

  [[nodiscard]] bool beats(int card, int best) const {
    const Spot& mine = spots[card];
    const Spot& other = spots[best];
    return mine.suit == other.suit ? mine.rank < other.rank : mine.suit == kTrump;
  }

  [[nodiscard]] Pile with(Pile pile, int card) const {
    const auto number = static_cast<std::uint8_t>(card);
    if (pile.size == 0) pile.best = pile.head = number;
    const Spot& spot = spots[card];
    const Spot& head = spots[pile.head];
    pile.head = spot.suit == head.suit && spot.rank < head.rank ? number : pile.head;
    pile.best = beats(card, pile.best) ? number : pile.best;
    pile.cards[pile.size++] = number;
    pile.points = static_cast<std::uint8_t>(pile.points + spot.points);
    return pile;
  }

  [[nodiscard]] Choice choice(int seat, const Pile& pile) const {
    const int led = spots[pile.head].suit;
    Choice choice = {.suit = held(seat, led) != 0 ? led : kTrump};
    choice.held = choice.legal = held(seat, choice.suit);
    const int bar = must_beat == MustBeat::suit && choice.suit == led ? pile.head : pile.best;
    const bool bound = must_beat == MustBeat::trump ? led == kTrump : must_beat != MustBeat::none;
    if (bound && spots[bar].suit == choice.suit) {
      choice.bar = bar;
      const Cards higher = choice.held & spots[bar].above;
      choice.legal = higher != 0 ? higher : choice.held;
    }
    return choice;
  }

  /// Takes a card from its hand, or gives it back.
  void flip(int card) { live[spots[card].suit] ^= spots[card].bit; }

  [[nodiscard]] Card card_of(int number) const;

  int players;
  /// A bit for each seat of the bidder's side.
  unsigned bidders = 0;
  MustBeat must_beat;
  Counting counting;
  Suit trump;
  /// Points are counted here in multiples of this, so that each step is worth a search.
  Points unit = 1;
  int last_trick = 0;
  /// Whether some card is here more than twice.
  bool double_deck = false;

  std::array<Spot, kMaxCards + 1> spots{};
  /// Where each suit's numbers start, and the last suit's end: multiples of kLanes.
  std::array<int, kSuitCount + 1> first{};
  std::array<std::array<Cards, kSuitCount>, kMaxPlayers> dealt{};

  /// The cards still held.
  std::array<Cards, kSuitCount> live{};
  /// Both include the trick on the table.
  int tricks_left = 0;
  int points_left = 0;
};

}  // namespace faceup::pinochle::tricks
