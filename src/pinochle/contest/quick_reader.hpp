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

 private:
  std::vector<std::uint64_t> sums_;
};

}  // namespace faceup::pinochle
