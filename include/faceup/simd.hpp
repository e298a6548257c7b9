#pragma once

#include <string_view>

namespace faceup {

/// The instruction sets that vector code is compiled for. Money and counts never depend on the
/// choice; floating-point values may differ in their last bits.
enum class Simd { baseline, sse4, avx2, avx512 };

/// The set in use: the widest that this processor has, within the limit.
Simd simd_in_use();

/// Caps the set for the whole process, to time or test the narrower ones.
void limit_simd(Simd widest);

std::string_view name_of(Simd simd);

/// Reads a name that `name_of` gives. Throws InputError.
Simd parse_simd(std::string_view name);

}  // namespace faceup
