#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/buffer.hpp"
#include "faceup/pinochle/hand.hpp"

namespace faceup::pinochle {

/// What one word of the contest format holds.
struct CountedWord {
  static constexpr std::uint16_t kSuitMark = 64;

  Holding cards;
  /// 0 for cards that the deck can supply, or a dash. For a suit's letter, kSuitMark plus its place
  /// in kSuits. Other words have other marks, or a length that is not 1.
  std::uint16_t mark;
  /// Of the cards or letters, up to 16.
  std::uint16_t length;
};

/// The vector kernel under QuickReader.
class WordCounter {
 public:
  /// Whether this processor has the vectors that `count` needs.
  static bool available();

  /// Gives the number of words. The text must be a Buffer's, and end in a separator.
  std::size_t count(std::string_view text, const Rules& rules);

  CountedWord operator[](std::size_t word) const {
    return std::bit_cast<CountedWord>(scratch_.words.data()[word]);
  }

  /// Working memory, kept between calls.
  struct Scratch {
    Buffer<std::uint8_t> kinds;
    Buffer<std::uint64_t> in_word;
    Buffer<std::uint64_t> words;
    /// Words of more than eight bytes: the place among the words, and in the text.
    std::vector<std::pair<std::size_t, std::size_t>> long_words;
  };

 private:
  Scratch scratch_;
};

}  // namespace faceup::pinochle
