#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/buffer.hpp"
#include "core/parallel.hpp"
#include "faceup/context.hpp"
#include "faceup/error.hpp"
#include "faceup/pinochle/rules.hpp"
#include "faceup/stream.hpp"

namespace faceup::pinochle {

/// Cuts the contest format into blocks of whole cases without reading them. No rank is spelt like
/// a suit, so a word that names a suit starts a case.
class CaseSplitter {
 public:
  CaseSplitter(Input& input, const Rules& rules, const Context& context)
      : input_(input), rules_(rules), context_(context) {}

  /// Refills `block`, which ends in a separator unless it is empty. Titles and comments become
  /// blanks. Throws InputError, whose position counts from the start of the block.
  Supply take(Buffer<char>& block);

 private:
  std::size_t read_more(Buffer<char>& block);
  void blank_titles(Buffer<char>& block);

  Input& input_;
  const Rules& rules_;
  const Context& context_;
  /// The start of a case that the last block left out.
  std::string carried_;
  bool in_comment_ = false;
  /// Nothing has been handed out yet, and the lines so far are titles or empty.
  bool at_top_ = true;
};

}  // namespace faceup::pinochle
