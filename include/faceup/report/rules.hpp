#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "faceup/rules.hpp"
#include "faceup/stream.hpp"

namespace faceup::report {

/// `{"game", "name", "base", "changes", "keys": [{"key", "value", "meaning", "choices"}], "toml"}`.
std::string to_json(const RuleSheet& sheet);

/// `{"blackjack": [{"name", "summary"}], "pinochle": [...]}`.
std::string presets_json();

/// Writes `{"rules":…,"KEY":[…]}`, where `write_items` writes the items as a stream yields them and
/// returns a "warning" or nothing. If it throws InputError, the object is closed with an "error"
/// and the error is rethrown.
void write_list(const RuleSheet& rules, std::string_view key, const Writer& write,
                const std::function<std::string()>& write_items);

}  // namespace faceup::report
