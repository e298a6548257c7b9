#include "faceup/blackjack/round.hpp"

namespace faceup::blackjack {

std::vector<Card> Round::cards_of(const Spot& spot) const {
  std::vector<Card> cards(spot.hand.size());
  for (std::size_t i = 0; i < cards.size(); ++i) {
    cards[i] = order_[i < 2 ? spot.places[i] : spot.places[2] + i - 2];
  }
  return cards;
}

std::vector<Card> Round::dealer_cards() const {
  std::vector<Card> cards(dealer_.size());
  const std::size_t dealt_first = rules_->hole_card == HoleCard::peek ? 2 : 1;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    // The dealer's draws are the last cards of the round.
    cards[i] = order_[i < dealt_first ? 1 + 2 * i : next_ - cards.size() + i];
  }
  return cards;
}

}  // namespace faceup::blackjack
