#include "faceup/blackjack/card.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/card_text.hpp"
#include "core/shuffle.hpp"
#include "faceup/words.hpp"

namespace faceup::blackjack {
namespace {

/// Indexed by a rank's letter. Other letters give 0, which is no card.
constexpr std::array<std::uint8_t, 128> kRankOfLetter = [] {
  std::array<std::uint8_t, 128> ranks{};
  for (std::uint8_t rank = 0; const char letter : kCardLetters) ranks[letter] = ++rank;
  return ranks;
}();

}  // namespace

std::string to_string(std::span<const Card> cards, std::string_view between) {
  std::string text;
  for (const Card card : cards) {
    if (!text.empty()) text += between;
    text += letter_of(card);
  }
  return text;
}

std::vector<Card> parse_cards(std::string_view text, Position start) {
  constexpr std::string_view kExpected = "a card (A, 2 to 9, T or 10, J, Q, K)";
  std::vector<Card> cards;
  CardScanner scanner(text, start);
  // Suits are ignored, but each must have its own rank, or a word such as "cash" would be an ace.
  bool rank_without_suit = false;
  for (Mark mark = scanner.next(); mark.kind != Mark::Kind::end; mark = scanner.next()) {
    if (mark.kind == Mark::Kind::gap) continue;
    if (mark.kind == Mark::Kind::suit && std::exchange(rank_without_suit, false)) continue;
    const bool suit_first = mark.kind == Mark::Kind::suit;
    if (suit_first) {
      const CardScanner at_suit = scanner;
      mark = scanner.next();
      if (mark.kind != Mark::Kind::rank) throw at_suit.unexpected(kExpected);
    }
    if (mark.kind != Mark::Kind::rank || kRankOfLetter[mark.letter] == 0) {
      throw scanner.unexpected(kExpected);
    }
    cards.push_back(Card{kRankOfLetter[mark.letter]});
    rank_without_suit = !suit_first;
  }
  return cards;
}

std::vector<Card> parse_ordered_shoe(std::string_view text) {
  Position start = {1, 1};
  for (std::string_view rest = text; !rest.empty(); text = rest, ++start.line) {
    const std::string_view line = take_line(rest);
    const bool blank = line.find_first_not_of(" \t,;") == std::string_view::npos;
    // Only a line with cards below it can be their title.
    if (!(blank || is_title(line)) || trimmed(rest).empty()) break;
  }
  return parse_cards(text, start);
}

Card parse_card(std::string_view text) {
  const std::vector<Card> cards = parse_cards(text);
  if (cards.size() != 1) {
    throw InputError(fmt::format("found {}, expected one", counted(cards.size(), "card")));
  }
  return cards.front();
}

std::vector<Card> deal(int decks, std::uint64_t seed) {
  if (decks < 1 || decks > kMaxDealtDecks) {
    throw InputError(
        fmt::format("found {} decks, expected 1 to {}", decks, with_commas(kMaxDealtDecks)));
  }
  std::vector<Card> shoe(std::size_t{52} * decks);
  for (std::size_t i = 0; i < shoe.size(); ++i) shoe[i] = static_cast<Card>(i % 13 + 1);
  shuffle(shoe, seed);
  return shoe;
}

}  // namespace faceup::blackjack
