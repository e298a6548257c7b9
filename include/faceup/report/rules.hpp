#pragma once

#include <string>

#include "faceup/rules.hpp"

namespace faceup::report {

/// What `rules show` answers.
std::string to_json(const RuleSheet& sheet);

/// `{"blackjack": [{"name", "summary"}], "pinochle": [...]}`.
std::string presets_json();

}  // namespace faceup::report
