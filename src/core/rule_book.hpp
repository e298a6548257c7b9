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

}  // namespace faceup
