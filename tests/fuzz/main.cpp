#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const target = std::getenv("FACEUP_FUZZ_TARGET");
  faceup::test::fuzz(target != nullptr ? target : "", {reinterpret_cast<const char*>(data), size});
  return 0;
}
