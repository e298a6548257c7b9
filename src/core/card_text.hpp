#pragma once

// The one reader of cards as people write them. Each game decides what its words add up to.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/card_word.hpp"
#include "faceup/context.hpp"
#include "faceup/error.hpp"

namespace faceup {

/// The length of the label that opens `text`, or 0: "Hand:", "Round 2:", or the "3." or "3)" that
/// numbers a line. Suits and cards are no labels.
std::size_t label_length(std::string_view text, const Pack& pack);

/// Whether a line is prose with no data in it. A word that is cards in the notation of the data,
/// or mostly so, makes it a line that may be mistyped.
bool is_title(std::string_view line, const Pack& pack, Notation data);

void note_title(const Context& context, std::uint64_t number, std::string_view line);

/// For an error in a line that may have been meant as a title.
InputError with_title_hint(const InputError& error);

/// Goes through a text's cards and suits, word by word. It passes over labels, fillers and
/// comments, and refuses every other word.
class CardReader {
 public:
  CardReader(std::string_view text, const Pack& pack, Position start = {1, 1})
      : text_(text), pack_(pack), start_(start) {}

  /// Moves to the next word, or returns false at the end. Throws InputError, at the end also for a
  /// word such as "Dan" that passes for cards only by differing from the others.
  bool next();

  [[nodiscard]] const CardWord& word() const { return word_; }
  /// What stands around the word: "- word", "of word", "word:".
  [[nodiscard]] bool after_dash() const { return after_dash_; }
  [[nodiscard]] bool after_of() const { return after_of_; }
  [[nodiscard]] bool before_colon() const { return at_ < text_.size() && text_[at_] == ':'; }

  /// Of the words so far.
  [[nodiscard]] Notation notation() const;

  /// `place` is a part of the text.
  [[nodiscard]] InputError error_at(std::string_view place, const std::string& reason) const;

 private:
  struct Doubtful {
    std::string_view text;
    Notation notation;
  };

  bool next_is_plain_card();
  void skip_separators();
  void keep_notation();
  void check_doubtful_words() const;

  std::string_view text_;
  const Pack& pack_;
  Position start_;
  std::size_t at_ = 0;
  CardWord word_;
  bool opens_line_ = true;
  bool line_has_label_ = false;
  bool after_dash_ = false;
  bool after_of_ = false;
  /// Of the words that can only be cards, and of those in capitals that could be prose.
  Notation sure_;
  Notation capitals_;
  /// The first word in each notation that could be prose.
  std::vector<Doubtful> doubtful_;
};

}  // namespace faceup
