#pragma once

// Best play by trying every card under the plain rules, and endings to try it on.

#include <algorithm>
#include <map>
#include <random>
#include <sstream>
#include <string>

#include "faceup/pinochle/play.hpp"

namespace faceup::test {

/// Full minimax. It skips nothing but a position that it has seen before, card for card.
class Minimax {
 public:
  pinochle::Points points(pinochle::Play& play) {
    if (play.over()) return play.bidders_points();
    if (!play.trick().cards.empty() || play.hands()[0].size() < 2) return best(play);
    Key key = {static_cast<std::uint32_t>(play.turn())};
    for (int at = 1; const pinochle::Hand& hand : play.hands()) {
      for (const pinochle::Suit suit : pinochle::kSuits) key[at++] = hand[suit].tallies();
    }
    const auto [entry, is_new] = to_come_.try_emplace(key);
    if (is_new) entry->second = best(play) - play.bidders_points();
    return play.bidders_points() + entry->second;
  }

  pinochle::Points points_after(pinochle::Play& play, pinochle::Card card) {
    play.play(card);
    const pinochle::Points found = points(play);
    play.undo();
    return found;
  }

 private:
  using Key = std::array<std::uint32_t, 17>;

  pinochle::Points best(pinochle::Play& play) {
    const int sign = pinochle::on_bidders_side(play.turn(), play.players()) ? 1 : -1;
    pinochle::Points most = std::numeric_limits<pinochle::Points>::min();
    for (const pinochle::Card card : play.legal()) {
      most = std::max(most, sign * points_after(play, card));
    }
    return sign * most;
  }

  std::map<Key, pinochle::Points> to_come_;
};

/// The duty, the count and the players go round with `number`. The cards are often from a few suits
/// and ranks, which brings ties, voids and long holdings.
inline pinochle::Play any_ending(int number, int cards, std::mt19937_64& random) {
  using namespace pinochle;
  const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
  const TrickRules rules = {.must_beat = static_cast<MustBeat>(number % 4),
                            .counting = static_cast<Counting>(number / 4 % 3),
                            .counter = 1 + 9 * below(2),
                            .last_trick = std::array{0, 1, 2, 10}[below(4)]};
  const int players = 3 + number / 12 % 2;
  std::vector<Card> deck;
  while (std::ssize(deck) < players * cards) {
    deck.clear();
    const int copies = 2 + 2 * below(2);
    const int ranks = below(2) == 0 ? 63 : below(64);
    for (int suit = std::max(0, below(6) - 2); suit < 4; ++suit) {
      for (const Rank rank : kRanks) {
        if ((ranks >> static_cast<int>(rank) & 1) != 0)
          deck.insert(deck.end(), copies, {rank, kSuits[suit]});
      }
    }
  }
  std::vector<Hand> hands(players);
  for (int dealt = 0; dealt < players * cards; ++dealt, deck.pop_back()) {
    std::swap(deck[below(deck.size())], deck.back());
    hands[dealt % players].add(deck.back());
  }
  return {rules, hands, kSuits[below(4)], below(players)};
}

inline void play_any(pinochle::Play& play, int cards, std::mt19937_64& random) {
  for (; cards > 0 && !play.over(); --cards) {
    const std::vector<pinochle::Card> legal = play.legal();
    play.play(legal[random() % legal.size()]);
  }
}

/// "AS TS" only.
inline std::vector<pinochle::Card> cards_of(const std::string& text) {
  std::vector<pinochle::Card> cards;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    cards.push_back({pinochle::kRanks.at(std::string_view("ATKQJ9").find(word.at(0))),
                     pinochle::kSuits.at(std::string_view("CDHS").find(word.at(1)))});
  }
  return cards;
}

inline pinochle::Hand hand_of(const std::string& text) {
  pinochle::Hand hand;
  for (const pinochle::Card card : cards_of(text)) hand.add(card);
  return hand;
}

/// "AS TS / KS QS / JS 9S".
inline std::vector<pinochle::Hand> hands_of(const std::string& text) {
  std::vector<pinochle::Hand> hands;
  std::istringstream parts(text);
  for (std::string part; std::getline(parts, part, '/');) hands.push_back(hand_of(part));
  return hands;
}

/// Enough to set a failing case up again.
inline std::string described(const pinochle::Play& play) {
  const pinochle::TrickRules& rules = play.rules();
  std::ostringstream text;
  text << "duty " << static_cast<int>(rules.must_beat) << ", count "
       << static_cast<int>(rules.counting) << ", counter " << rules.counter << ", last "
       << rules.last_trick << ", trump " << letter_of(play.trump()) << ", turn " << play.turn()
       << ", played";
  for (const pinochle::Card card : play.cards_played()) text << ' ' << to_string(card);
  for (const pinochle::Hand& hand : play.hands()) text << " / " << to_string(hand);
  return text.str();
}

}  // namespace faceup::test
