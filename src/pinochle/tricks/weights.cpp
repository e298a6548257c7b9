#include "pinochle/tricks/ordering.hpp"

namespace faceup::pinochle::tricks {
namespace {

constexpr Networks kTrained = {
#include "pinochle/tricks/weights.inc"
};

}  // namespace

const Networks& trained_networks() { return kTrained; }

}  // namespace faceup::pinochle::tricks
