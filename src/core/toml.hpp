#pragma once

// The little of TOML that rule files use. Only toml.cpp sees toml++, which is slow to compile.

#include <string>
#include <string_view>
#include <vector>

#include "faceup/error.hpp"
#include "faceup/rules.hpp"

namespace faceup {

struct TomlLine {
  std::string key;
  RuleValue value;
  Position position;
};

/// The keys of a document, in the order written.
std::vector<TomlLine> parse_toml(std::string_view toml);

/// One value. What is not TOML, such as `none` or `3:2`, is taken as a string.
RuleValue parse_toml_value(std::string_view text);

}  // namespace faceup
