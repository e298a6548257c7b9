#pragma once

#include <string>

#include "faceup/error.hpp"

namespace faceup::report {

/// `{"message", "source", "reason", "line", "column"}`.
std::string to_json(const InputError& error);

}  // namespace faceup::report
