#pragma once

#include <cstddef>
#include <string>

#include "core/buffer.hpp"
#include "faceup/parallel.hpp"
#include "faceup/pinochle/rules.hpp"
#include "faceup/stream.hpp"

namespace faceup::pinochle {

/// Cuts the contest format into blocks of whole cases without reading them. No rank is spelt like
/// a suit, so a word that starts like a suit starts a case.
class CaseSplitter {
 public:
  CaseSplitter(Input& input, const Rules& rules) : input_(input), rules_(rules) {}

  /// Refills `block`, which ends in a separator unless it is empty. Titles become blank lines.
  Supply take(Buffer<char>& block);

 private:
  void blank_titles(Buffer<char>& block);

  Input& input_;
  const Rules& rules_;
  /// The start of a case that the last block left out.
  std::string carried_;
  bool at_top_ = true;
};

}  // namespace faceup::pinochle
