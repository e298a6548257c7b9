#pragma once

#include <string_view>
#include <vector>

#include "contest/pinochle/word_counter.hpp"
#include "faceup/pinochle/judge.hpp"

namespace faceup::pinochle {

/// The fast path beside CaseReader, for text that is nothing but well-formed cases in plain
/// letters. It has no branch that depends on the cards.
class QuickReader {
 public:
  /// Replaces `cases` with the text's, not yet scored. Returns false if the text needs CaseReader.
  /// The text must be a Buffer's, and end in a separator.
  bool read(std::string_view text, const Rules& rules, std::vector<ContestCase>& cases);

  /// Whether every hand of the last text read was of `hand_size`.
  [[nodiscard]] bool all_full() const { return all_full_; }

 private:
  WordCounter words_;
  bool all_full_ = false;
};

}  // namespace faceup::pinochle
