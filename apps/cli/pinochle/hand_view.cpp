#include "pinochle/hand_view.hpp"

namespace faceup::cli {

using namespace pinochle;

namespace {

std::string_view symbol_of(Suit suit) {
  constexpr std::array<std::string_view, 4> kSymbols = {"♣", "♦", "♥", "♠"};
  return kSymbols[static_cast<int>(suit)];
}

}  // namespace

TrumpChoice trump_of(const Arguments& arguments) {
  return arguments.parsed("--trump", parse_trump).value_or(kBestTrump);
}

Hand hand_of(const Arguments& arguments, std::string_view option, const Rules& rules) {
  return arguments.parsed(option, [&](std::string_view text) { return parse_hand(text, rules); })
      .value_or(Hand());
}

std::string suit_text(const Hand& hand, Suit suit) {
  std::string text(symbol_of(suit));
  for (const Rank rank : kRanks) {
    for (int left = hand.count({rank, suit}); left > 0; --left) text += {' ', letter_of(rank)};
  }
  return hand[suit].size() == 0 ? text + " -" : text;
}

std::string hand_text(const Hand& hand) {
  std::string text;
  for (const Suit suit : kSuits)
    text.append(text.empty() ? "" : "  ").append(suit_text(hand, suit));
  return text;
}

std::string card_text(Card card) {
  return std::string(1, letter_of(card.rank)).append(symbol_of(card.suit));
}

std::string cards_text(const Hand& cards) {
  std::string text;
  for (const Card card : cards.cards())
    text.append(text.empty() ? "" : " ").append(card_text(card));
  return text;
}

std::string trump_text(Trump trump) {
  return trump == Trump::none ? "no trump" : std::string(name_of(trump)) + " as trump";
}

}  // namespace faceup::cli
