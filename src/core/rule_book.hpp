#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/rule_keys.hpp"

namespace faceup {

/// A game's presets, and how presets, files and settings fill its keys.
struct RuleBook {
  std::string_view game;
  /// The first is the base of a file that names none.
  std::span<const Preset> presets;

  void load_preset(const RuleKeys& keys, std::string_view name, const Settings& settings) const;
  void load_file(const RuleKeys& keys, std::string_view toml, const Settings& settings) const;
  [[nodiscard]] RuleSheet describe(const RuleKeys& keys) const;
};

/// A RuleBook for one game's type of rules.
template <class Rules>
struct TypedRuleBook {
  RuleBook book;
  RuleKeys (*keys_of)(Rules&);
  /// Throws InputError for values that are each in range but make no sense together.
  void (*check_combination)(const Rules&);

  [[nodiscard]] Rules preset(std::string_view name, const Settings& settings) const {
    return loaded(&RuleBook::load_preset, name, settings);
  }
  [[nodiscard]] Rules parse(std::string_view toml, const Settings& settings) const {
    return loaded(&RuleBook::load_file, toml, settings);
  }
  [[nodiscard]] RuleSheet describe(Rules rules) const { return book.describe(keys_of(rules)); }

  void validate(Rules rules) const {
    check_keys(keys_of(rules));
    check_combination(rules);
  }

 private:
  [[nodiscard]] Rules loaded(decltype(&RuleBook::load_file) load, std::string_view text,
                             const Settings& settings) const {
    Rules rules;
    (book.*load)(keys_of(rules), text, settings);
    check_combination(rules);
    return rules;
  }
};

}  // namespace faceup
