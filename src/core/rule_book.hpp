#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rule_keys.hpp"

namespace faceup {

/// The keys that the user set, as against those that came with a preset.
using ChosenKeys = std::set<std::string, std::less<>>;

/// A game's presets, and how presets, files and settings fill its keys.
struct RuleBook {
  std::string_view game;
  std::span<const Preset> presets;

  /// Fills the keys from a preset, then from any rule file, whose `base` replaces the preset, and
  /// then from the settings.
  [[nodiscard]] ChosenKeys load(const RuleKeys& keys, std::string_view preset,
                                std::optional<std::string_view> toml,
                                const Settings& settings) const;

  /// An empty `base` stands for the nearest preset.
  [[nodiscard]] RuleSheet describe(const RuleKeys& keys, std::vector<RulePhrase> phrases,
                                   std::string_view base) const;
};

/// A RuleBook for one game's type of rules.
template <class Rules>
struct TypedRuleBook {
  RuleBook book;
  RuleKeys (*keys_of)(Rules&);
  std::vector<RulePhrase> (*phrases_of)(const Rules&);
  /// Throws InputError for values that are each in range but make no sense together.
  void (*check_combination)(const Rules&);
  /// If there is one, it drops the rules of the preset that the user's own have made senseless.
  void (*give_way)(Rules&, const ChosenKeys&) = nullptr;

  [[nodiscard]] Rules load(std::string_view preset, std::optional<std::string_view> toml,
                           const Settings& settings) const {
    Rules rules;
    const ChosenKeys chosen = book.load(keys_of(rules), preset, toml, settings);
    if (give_way != nullptr) give_way(rules, chosen);
    check_combination(rules);
    return rules;
  }

  [[nodiscard]] RuleSheet describe(Rules rules, std::string_view base) const {
    return book.describe(keys_of(rules), phrases_of(rules), base);
  }

  void validate(Rules rules) const {
    check_keys(keys_of(rules));
    check_combination(rules);
  }
};

}  // namespace faceup
