#pragma once

// A game lists its keys once, each bound to a field of its rules. Reading a file, `--set`, range
// checks, `rules show` and the page's editor all work from that list.

#include <functional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "faceup/rules.hpp"

namespace faceup {

struct RuleKey {
  /// Holds the field's value at the time of binding.
  RuleEntry entry;
  /// Stores a value in the field, or throws an InputError that says what the key takes.
  std::function<void(const RuleValue&)> set;
};

using RuleKeys = std::vector<RuleKey>;

/// "found VALUE, expected WHAT".
[[noreturn]] void refuse(const RuleValue& value, std::string_view expected);

RuleKey flag_key(std::string_view key, std::string_view meaning, bool& field);
RuleKey number_key(std::string_view key, std::string_view meaning, int& field, int min, int max);

/// The place of the value among the words, in any letter case.
std::size_t word_index(const RuleValue& value, std::span<const std::string_view> words);

/// The words stand in the order of the enum's values.
template <class Enum>
RuleKey word_key(std::string_view key, std::string_view meaning, Enum& field,
                 std::vector<std::string_view> words) {
  return {{key, meaning, std::string(words.at(static_cast<std::size_t>(field))), words},
          [&field, words](const RuleValue& value) {
            field = static_cast<Enum>(word_index(value, words));
          }};
}

/// Stores a value under a key, naming the key in any error.
void set_key(const RuleKeys& keys, std::string_view key, const RuleValue& value);

/// Throws InputError if a field holds what its key would refuse.
void check_keys(const RuleKeys& keys);

}  // namespace faceup
