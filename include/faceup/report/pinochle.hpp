#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "faceup/pinochle/bury.hpp"
#include "faceup/pinochle/meld.hpp"
#include "faceup/pinochle/odds.hpp"
#include "faceup/stream.hpp"

namespace faceup::report {

std::string to_json(const pinochle::Rules& rules, const pinochle::Meld& meld);
std::string to_json(const pinochle::Rules& rules, const pinochle::BuryAdvice& advice);
std::string to_json(const pinochle::Rules& rules, const pinochle::Deal& deal, std::uint64_t seed);
std::string to_json(const pinochle::Rules& rules, const pinochle::OddsQuestion& question,
                    const pinochle::Odds& odds,
                    std::optional<pinochle::Points> at_least = std::nullopt);

/// Judges the input, and returns `judge`'s warning. After an InputError the object is closed, with
/// an "error", and it is rethrown.
std::string write_judge_json(Input& input, const pinochle::Scorer& scorer, bool explain,
                             int threads, const Writer& write);

}  // namespace faceup::report
