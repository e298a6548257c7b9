#pragma once

// One word of written cards: what it says, and in which notation.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/text.hpp"

namespace faceup {

/// The cards that a game has.
struct Pack {
  /// `letters` are of "A23456789TJQKN".
  constexpr Pack(std::string_view letters, std::string_view for_messages,
                 bool eleven_as_ace = false)
      : expected(for_messages), eleven_is_ace(eleven_as_ace) {
    for (const char letter : letters) is_rank_[static_cast<unsigned char>(letter)] = true;
  }

  [[nodiscard]] constexpr bool has(char letter) const {
    return is_rank_[static_cast<unsigned char>(letter)];
  }

  /// "a card (A, 2 to 9, ...)".
  std::string_view expected;
  /// Whether a word "11" is an ace, as blackjack logs write it.
  bool eleven_is_ace;

 private:
  std::array<bool, 256> is_rank_{};
};

/// The ways in which cards are written, as bits. A text's notation is that of all its words.
struct Notation {
  static constexpr unsigned kNoSuits = 1;
  static constexpr unsigned kRankFirst = 2;
  static constexpr unsigned kSuitFirst = 4;
  static constexpr unsigned kNamed = 8;
  static constexpr unsigned kForms = 15;

  static constexpr unsigned kUpperRanks = 16;
  static constexpr unsigned kLowerRanks = 32;
  static constexpr unsigned kRankCases = 48;

  static constexpr unsigned kUpperSuits = 64;
  static constexpr unsigned kLowerSuits = 128;
  static constexpr unsigned kSymbolSuits = 256;
  static constexpr unsigned kSuitStyles = 448;

  /// Whether a word with suits is one card, cards run together, or has several ranks to a suit.
  static constexpr unsigned kSingles = 512;
  static constexpr unsigned kRuns = 1024;
  static constexpr unsigned kGroups = 2048;
  static constexpr unsigned kGroupings = 3584;

  /// Whether the two share no way of writing something that both of them show.
  [[nodiscard]] constexpr bool differs_from(Notation other) const {
    for (const unsigned choice : {kForms, kRankCases, kSuitStyles, kGroupings}) {
      if (has(choice) && other.has(choice) && !has(choice & other.bits)) return true;
    }
    return false;
  }
  [[nodiscard]] constexpr bool has(unsigned ways) const { return (bits & ways) != 0; }

  unsigned bits = 0;
};

constexpr bool is_suit_letter(char c) {
  // As bits, because which suit comes next cannot be predicted.
  constexpr std::uint32_t kSuits =
      1U << ('C' - 'A') | 1U << ('D' - 'A') | 1U << ('H' - 'A') | 1U << ('S' - 'A');
  return (kSuits >> std::min<unsigned>(c - 'A', 31) & 1) != 0;
}

/// "clubs" for 'C'.
std::string_view suit_name(char letter);

struct CardWord {
  enum class Kind : std::uint8_t { unknown, cards, suit, filler };

  /// Reads `word`, which has no separator in it.
  void read(std::string_view word, const Pack& pack);

  /// A short cut through `read` for the commonest word, such as "KS".
  [[nodiscard]] bool read_plain_card(std::string_view word, const Pack& pack) {
    if (!pack.has(word[0]) || !is_suit_letter(word[1])) return false;
    text = word;
    kind = Kind::cards;
    if (letters.size() != 2) letters.resize(2);
    std::copy_n(word.begin(), 2, letters.begin());
    notation = {Notation::kRankFirst | Notation::kSingles | Notation::kUpperSuits |
                (is_digit(word[0]) ? 0 : Notation::kUpperRanks)};
    stray = std::string_view::npos;
    return true;
  }

  /// Why an unknown word is no cards.
  [[nodiscard]] std::string complaint(const Pack& pack) const;

  /// Whether these cards are spelt like prose, as "as" and "Dan" are. Ace is the only vowel, and
  /// "nth" does without.
  [[nodiscard]] bool could_be_prose() const {
    bool has_vowel = false;
    for (const char letter : letters)
      has_vowel |= letter == 'A' || (letter == 'N' && letters.size() > 2);
    if (!has_vowel || notation.has(Notation::kNamed) || !std::ranges::all_of(text, is_letter))
      return false;
    // Prose has capitals at its start only, or throughout.
    const auto is_capital = [](char c) { return c == upper_case(c); };
    return std::ranges::all_of(text, is_capital) ||
           std::ranges::none_of(text.substr(1), is_capital);
  }

  std::string_view text;
  Kind kind = Kind::unknown;
  /// Its ranks and suits in the order written, as capitals: "TS" for "10♠" or "SAK" for "♠ak".
  std::string letters;
  Notation notation;
  /// In an unknown word: the offset of the first character that is no card, if there is one.
  std::size_t stray = std::string_view::npos;
};

}  // namespace faceup
