#pragma once

// Sixteen bytes at a time, which every x86-64, ARM64 and WebAssembly target can do.

#include <cstdint>
#include <cstring>

namespace faceup::pinochle::tricks {

using Lanes = std::uint32_t __attribute__((vector_size(16)));
using SignedLanes = std::int32_t __attribute__((vector_size(16)));
inline constexpr int kLanes = 4;

inline Lanes load(const std::uint32_t* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store(Lanes lanes, std::uint32_t* to) { std::memcpy(to, &lanes, sizeof lanes); }

inline bool any(Lanes lanes) {
  using Halves = std::uint64_t __attribute__((vector_size(16)));
  const auto halves = reinterpret_cast<Halves>(lanes);
  return (halves[0] | halves[1]) != 0;
}

inline int sum(Lanes lanes) { return static_cast<int>(lanes[0] + lanes[1] + lanes[2] + lanes[3]); }

/// For values below 2^31.
inline Lanes lesser(Lanes a, Lanes b) {
  return reinterpret_cast<SignedLanes>(a) < reinterpret_cast<SignedLanes>(b) ? a : b;
}

}  // namespace faceup::pinochle::tricks
