#include "faceup/pinochle/card.hpp"

#include <fmt/format.h>

#include "faceup/error.hpp"
#include "faceup/words.hpp"
#include "pinochle/marks.hpp"

namespace faceup::pinochle {

std::string to_string(Card card) { return {letter_of(card.rank), letter_of(card.suit)}; }

std::string_view to_string(TrumpChoice trump) {
  constexpr std::array<std::string_view, 5> kLetters = {"C", "D", "H", "S", "none"};
  return trump ? kLetters[static_cast<int>(*trump)] : "best";
}

std::string_view name_of(Trump trump) {
  constexpr std::array<std::string_view, 5> kNames = {"clubs", "diamonds", "hearts", "spades",
                                                      "none"};
  return kNames[static_cast<int>(trump)];
}

std::optional<Suit> suit_named(std::string_view word) {
  if (word.size() > 1) {
    const std::string lower = lower_case(word.substr(0, 16));
    for (const Suit suit : kSuits) {
      if (name_of(as_trump(suit)) == lower + 's') return suit;
    }
  }
  if (word.find('1') != std::string_view::npos) return std::nullopt;
  std::optional<Suit> suit;
  CardScanner scanner(word);
  for (Mark mark = scanner.next(); mark.kind != Mark::Kind::end; mark = scanner.next()) {
    if (mark.kind == Mark::Kind::gap || (suit && mark.kind == Mark::Kind::colon)) continue;
    if (suit || mark.kind != Mark::Kind::suit) return std::nullopt;
    suit = suit_of(mark.letter);
  }
  return suit;
}

TrumpChoice parse_trump(std::string_view text) {
  text = trimmed(text);
  if (const std::optional<Suit> suit = suit_named(text)) return as_trump(*suit);
  const std::string word = lower_case(text.substr(0, 16));
  if (word == "best") return kBestTrump;
  if (word == "none" || word == "nt" || word == "no trump") return Trump::none;
  throw InputError(
      fmt::format("found {}, expected a trump: C, D, H, S, a suit's name or symbol, none or best",
                  in_quotes(text)));
}

}  // namespace faceup::pinochle
