#pragma once

#include <string>

#include "faceup/error.hpp"

namespace faceup::report {

/// `{"message", "reason", "line", "column"}`.
std::string to_json(const InputError& error);

}  // namespace faceup::report
