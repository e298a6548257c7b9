#include "faceup/simd.hpp"

#include <algorithm>
#include <array>
#include <atomic>

#include "core/words.hpp"

// Highway's own detection lives in its shared library, which takes 3 ms to load. To ask the
// processor is slow in a virtual machine too, and the GNU C library has asked already. Clang
// cannot read that library's header as standard C++.
#if defined(__x86_64__) && !defined(__clang__) && __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#define FACEUP_HAS(FEATURE, name) CPU_FEATURE_ACTIVE(FEATURE)
#else
#define FACEUP_HAS(FEATURE, name) (__builtin_cpu_init(), __builtin_cpu_supports(name))
#endif

namespace faceup {
namespace {

constexpr std::array<std::string_view, 4> kNames = {"baseline", "sse4", "avx2", "avx512"};

std::atomic<Simd> limit = Simd::avx512;

Simd widest_supported() {
#if defined(__x86_64__)
  if (!FACEUP_HAS(SSE4_2, "sse4.2") || !FACEUP_HAS(PCLMULQDQ, "pclmul") || !FACEUP_HAS(AES, "aes"))
    return Simd::baseline;
  if (!FACEUP_HAS(AVX2, "avx2") || !FACEUP_HAS(BMI1, "bmi") || !FACEUP_HAS(BMI2, "bmi2") ||
      !FACEUP_HAS(FMA, "fma")) {
    return Simd::sse4;
  }
  const bool avx512 = FACEUP_HAS(AVX512BW, "avx512bw") && FACEUP_HAS(AVX512DQ, "avx512dq") &&
                      FACEUP_HAS(AVX512VL, "avx512vl");
  return avx512 ? Simd::avx512 : Simd::avx2;
#else
  return Simd::baseline;
#endif
}

}  // namespace

Simd simd_in_use() {
  static const Simd widest = widest_supported();
  return std::min(widest, limit.load(std::memory_order_relaxed));
}

void limit_simd(Simd widest) { limit = widest; }

std::string_view name_of(Simd simd) { return kNames[static_cast<int>(simd)]; }

Simd parse_simd(std::string_view name) {
  const auto found = std::ranges::find(kNames, name);
  if (found == kNames.end()) throw InputError(unknown_word("instruction set", name, kNames));
  return static_cast<Simd>(found - kNames.begin());
}

}  // namespace faceup
