#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "faceup/pinochle/judge.hpp"

namespace faceup::pinochle {

/// The fast path beside CaseReader, for text that is nothing but well-formed cases in plain
/// letters. It has no branch that depends on the cards.
class QuickReader {
 public:
  /// Replaces `cases` with the text's, not yet scored. Returns false if the text needs CaseReader.
  /// The text must end in a separator.
  bool read(std::string_view text, const Rules& rules, std::vector<ContestCase>& cases);

  /// Whether every hand of the last text read was of `hand_size`.
  [[nodiscard]] bool all_full() const { return all_full_; }

 private:
  std::size_t sum_words(std::string_view text);

  std::vector<std::uint64_t> words_;
  bool all_full_ = false;
};

}  // namespace faceup::pinochle
