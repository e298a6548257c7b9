#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "faceup/rules.hpp"

namespace faceup::pinochle {

inline constexpr int kMaxCopies = 4;

using Points = std::int32_t;

/// What a meld pays.
struct MeldValue {
  /// For one, two, three and four copies. If `listed` is 0, the first is paid for each copy.
  std::array<Points, kMaxCopies> points{};
  /// How many of `points` are given.
  int listed = 0;

  friend bool operator==(const MeldValue&, const MeldValue&) = default;
};

/// The rule keys of docs/pinochle-rules.md. Start from `preset`, then change what differs.
struct Rules {
  int copies = 2;
  bool nines = true;
  int hand_size = 12;
  int kitty = 0;
  MeldValue run;
  MeldValue trump_marriage;
  MeldValue marriage;
  MeldValue pinochle;
  MeldValue aces;
  MeldValue kings;
  MeldValue queens;
  MeldValue jacks;
  MeldValue dix;
  bool stacked = false;
  bool run_marriage = false;
  Points run_spare = 0;
  bool marriage_to_name_trump = false;
  int scale = 1;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// The first is the default, which also fills the gaps in a rule file that names no `base`.
std::span<const Preset> presets();

/// These three throw InputError, naming the key, for rules that make no sense.
Rules preset(std::string_view name, const Settings& settings = {});
Rules parse_rules(std::string_view toml, const Settings& settings = {});
void validate(const Rules& rules);

RuleSheet describe(const Rules& rules);

}  // namespace faceup::pinochle
