#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "core/card_word.hpp"
#include "faceup/error.hpp"
#include "faceup/pinochle/judge.hpp"

namespace faceup::pinochle {

/// The order in which the contest lists a hand's suits.
inline constexpr std::array kContestSuits = {Suit::diamonds, Suit::clubs, Suit::spades,
                                             Suit::hearts};

/// The separators of one byte.
constexpr bool is_separator(char c) { return is_cell_break(c) || is_line_end(c); }

/// Removes the next word from `text`, with the separators before it, and gives it. At the end it is
/// empty. The text has no comments.
std::string_view take_word(std::string_view& text);

/// The plain reader of the contest format: it takes every spelling, and words every error.
/// Positions count from the start of its text.
class CaseReader {
 public:
  CaseReader(std::string_view text, const Rules& rules) : text_(text), rest_(text), rules_(rules) {}

  /// The next case, not yet scored; nothing at the end. Throws InputError.
  std::optional<ContestCase> next();

  /// Whether an error came from the text's ending inside a case.
  [[nodiscard]] bool ran_out() const { return ran_out_; }

 private:
  [[nodiscard]] std::size_t label_at(std::string_view word) const;
  void read_suit(std::string_view word, Suit suit, Hand& hand);
  void check_case_ends(std::string_view trump) const;
  [[nodiscard]] InputError error_at(std::string_view word, const std::string& reason) const;

  std::string_view text_;
  std::string_view rest_;
  const Rules& rules_;
  CardWord word_;
  bool ran_out_ = false;
};

}  // namespace faceup::pinochle
