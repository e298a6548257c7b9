#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace faceup {

inline constexpr std::size_t kMaxRuleFileBytes = std::size_t{64} << 10;

/// A named set of rules, as the TOML that a user could have written.
struct Preset {
  std::string_view name;
  std::string_view toml;

  /// The comment that opens the TOML.
  [[nodiscard]] std::string_view summary() const { return toml.substr(2, toml.find('\n') - 2); }
};

/// Changes of single keys, each "KEY=VALUE", applied in order after a preset or file.
using Settings = std::vector<std::string>;

using RuleValue = std::variant<bool, std::int64_t, std::string, std::vector<std::int64_t>>;

struct RuleEntry {
  std::string_view key;
  std::string_view meaning;
  RuleValue value;
  /// The words that the key takes, where it takes no others.
  std::vector<std::string_view> choices;
};

/// Either game's rules as plain keys and values, to show or save.
struct RuleSheet {
  std::string_view game;
  /// The nearest preset, and the settings that turn it into these rules.
  std::string_view base;
  Settings changes;
  std::vector<RuleEntry> entries;

  /// "strip with surrender=none".
  [[nodiscard]] std::string name() const;
};

/// The value as TOML.
std::string to_toml(const RuleValue& value);

/// A complete rule file.
std::string to_toml(const RuleSheet& sheet);

/// The `game` that a rule file names. Throws InputError.
std::string game_of_rule_file(std::string_view toml);

}  // namespace faceup
