#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "faceup/rules.hpp"

namespace faceup::report {

using Json = nlohmann::ordered_json;

/// The text of a result, with the rules that it used as its last member.
std::string result_text(Json result, const RuleSheet& rules);

}  // namespace faceup::report
