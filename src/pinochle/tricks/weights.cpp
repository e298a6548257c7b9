#include "pinochle/tricks/ordering.hpp"

namespace faceup::pinochle::tricks {
namespace {

constexpr Networks kTrained = {
#ifndef __clang_analyzer__  // It would take minutes over these numbers.
#include "pinochle/tricks/weights.inc"
#endif
};

}  // namespace

const Networks& trained_networks() { return kTrained; }

}  // namespace faceup::pinochle::tricks
