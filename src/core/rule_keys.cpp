#include "core/rule_keys.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "faceup/error.hpp"
#include "faceup/words.hpp"

namespace faceup {

void refuse(const RuleValue& value, std::string_view expected) {
  const auto* word = std::get_if<std::string>(&value);
  throw InputError(fmt::format("found {}, expected {}",
                               word != nullptr ? in_quotes(*word) : to_toml(value), expected));
}

RuleKey flag_key(std::string_view key, std::string_view meaning, bool& field) {
  return {{key, meaning, field, {}}, [&field](const RuleValue& value) {
            const auto* flag = std::get_if<bool>(&value);
            if (flag == nullptr) refuse(value, "true or false");
            field = *flag;
          }};
}

RuleKey number_key(std::string_view key, std::string_view meaning, int& field, int min, int max) {
  return {{key, meaning, std::int64_t{field}, {}}, [&field, min, max](const RuleValue& value) {
            const auto* number = std::get_if<std::int64_t>(&value);
            if (number == nullptr || *number < min || *number > max) {
              refuse(value, fmt::format("a whole number from {} to {}", min, with_commas(max)));
            }
            field = static_cast<int>(*number);
          }};
}

std::size_t word_index(const RuleValue& value, std::span<const std::string_view> words) {
  const auto* word = std::get_if<std::string>(&value);
  const auto found = word != nullptr ? std::ranges::find(words, lower_case(*word)) : words.end();
  if (found == words.end()) refuse(value, one_of(words));
  return found - words.begin();
}

void set_key(const RuleKeys& keys, std::string_view key, const RuleValue& value) {
  const std::string name = lower_case(key);
  for (const RuleKey& known : keys) {
    if (known.entry.key != name) continue;
    try {
      return known.set(value);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", name, error.reason()));
    }
  }
  std::vector<std::string_view> names;
  for (const RuleKey& known : keys) names.push_back(known.entry.key);
  throw InputError(unknown_word("key", key, names));
}

void check_keys(const RuleKeys& keys) {
  for (const RuleKey& key : keys) set_key(keys, key.entry.key, key.entry.value);
}

}  // namespace faceup
