#pragma once

// Each byte has a code, and the sum of a word's codes says all there is to know about the word:
//
//   bits 0-23    four bits for each rank's count, as Holding::from_counts takes them
//   bits 32-47   0 if every byte is a rank; otherwise see the constants below
//   bits 48-63   the length, up to 16

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/buffer.hpp"

namespace faceup::pinochle {

class WordSums {
 public:
  static constexpr int kMarkShift = 32;
  static constexpr int kLengthShift = 48;
  static constexpr std::uint8_t kDashMark = 8;
  /// A suit's letter has this plus its place in kSuits.
  static constexpr std::uint8_t kSuitMark = 64;
  static constexpr std::uint8_t kOtherMark = 255;

  /// Whether this processor has the vectors that `of` needs.
  static bool available();

  /// Valid until the next call. The text must end in a separator, and have Buffer's slack after it.
  std::span<const std::uint64_t> of(std::string_view text);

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
