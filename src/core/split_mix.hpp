#pragma once

#include <cstdint>

namespace faceup {

/// Steele, Lea and Flood's SplitMix64, which can jump to any place in its stream.
class SplitMix {
 public:
  explicit constexpr SplitMix(std::uint64_t seed, std::uint64_t skipped = 0)
      : state_(seed + skipped * kStep) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += kStep;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  /// No number's chance is off by more than 2^-32.
  constexpr int below(int limit) { return static_cast<int>((next() >> 32) * limit >> 32); }

 private:
  static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;

  std::uint64_t state_;
};

}  // namespace faceup
