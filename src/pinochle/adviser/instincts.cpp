#include "pinochle/adviser/instincts.hpp"

namespace faceup::pinochle::adviser {
namespace {

constexpr std::array<Instincts, kTableKinds> kLearnt = {
#ifndef __clang_analyzer__  // It would take minutes over these numbers.
#include "pinochle/adviser/instincts.inc"
#endif
};

}  // namespace

const Instincts& trained_instincts(const Rules& rules) { return kLearnt.at(table_kind(rules)); }

}  // namespace faceup::pinochle::adviser
