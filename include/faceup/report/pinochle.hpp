#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "faceup/pinochle/bury.hpp"
#include "faceup/pinochle/meld.hpp"
#include "faceup/pinochle/odds.hpp"

namespace faceup::report {

std::string to_json(const pinochle::Rules& rules, const pinochle::Meld& meld);
std::string to_json(const pinochle::Rules& rules, const pinochle::BuryAdvice& advice);
std::string to_json(const pinochle::Rules& rules, const pinochle::Deal& deal, std::uint64_t seed);
std::string to_json(const pinochle::Rules& rules, const pinochle::OddsQuestion& question,
                    const pinochle::Odds& odds,
                    std::optional<pinochle::Points> at_least = std::nullopt);

}  // namespace faceup::report
