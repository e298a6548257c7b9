#include "core/rule_book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/toml.hpp"
#include "faceup/error.hpp"
#include "faceup/words.hpp"

namespace faceup {
namespace {

/// Removes the line with that key, which must hold a word.
std::optional<TomlLine> take_word(std::vector<TomlLine>& lines, std::string_view key) {
  const auto found = std::ranges::find_if(
      lines, [&](const TomlLine& line) { return lower_case(line.key) == key; });
  if (found == lines.end()) return std::nullopt;
  TomlLine line = std::move(*found);
  lines.erase(found);
  if (!std::holds_alternative<std::string>(line.value)) {
    throw InputError(
        fmt::format("{}: found {}, expected a name in quotes", key, to_toml(line.value)),
        line.position);
  }
  return line;
}

std::string word_of(const TomlLine& line) { return lower_case(std::get<std::string>(line.value)); }

TomlLine take_game(std::vector<TomlLine>& lines) {
  std::optional<TomlLine> game = take_word(lines, "game");
  if (!game) {
    throw InputError(R"(a rule file needs the line game = "blackjack" or game = "pinochle")",
                     {1, 1});
  }
  if (word_of(*game) != "blackjack" && word_of(*game) != "pinochle") {
    throw InputError(
        fmt::format("game: found {}, expected blackjack or pinochle", in_quotes(word_of(*game))),
        game->position);
  }
  return std::move(*game);
}

std::vector<TomlLine> lines_of(const RuleBook& book, std::string_view name, Position named_at) {
  const auto found = std::ranges::find(book.presets, lower_case(name), &Preset::name);
  if (found == book.presets.end()) {
    std::vector<std::string_view> names;
    for (const Preset& preset : book.presets) names.push_back(preset.name);
    throw InputError(unknown_word(fmt::format("{} preset", book.game), name, names), named_at);
  }
  std::vector<TomlLine> lines = parse_toml(found->toml);
  take_game(lines);
  return lines;
}

void apply_lines(const RuleKeys& keys, const std::vector<TomlLine>& lines) {
  for (const TomlLine& line : lines) {
    try {
      set_key(keys, line.key, line.value);
    } catch (const InputError& error) {
      throw InputError(error.reason(), line.position);
    }
  }
}

void apply_settings(const RuleKeys& keys, const Settings& settings) {
  for (const std::string_view setting : settings) {
    reading("setting " + in_quotes(setting), [&] {
      const std::size_t equals = setting.find('=');
      if (equals == std::string_view::npos) throw InputError("expected KEY=VALUE");
      set_key(keys, trimmed(setting.substr(0, equals)),
              parse_toml_value(trimmed(setting.substr(equals + 1))));
    });
  }
}

/// As a setting would be typed: "surrender=none", "run=[15,150]".
std::string as_setting(const RuleEntry& entry) {
  std::string value = to_toml(entry.value);
  std::erase_if(value, [](char c) { return c == '"' || c == ' '; });
  return fmt::format("{}={}", entry.key, value);
}

}  // namespace

void RuleBook::load_preset(const RuleKeys& keys, std::string_view name,
                           const Settings& settings) const {
  apply_lines(keys, lines_of(*this, name, {}));
  apply_settings(keys, settings);
}

void RuleBook::load_file(const RuleKeys& keys, std::string_view toml,
                         const Settings& settings) const {
  std::vector<TomlLine> lines = parse_toml(toml);
  if (const TomlLine named = take_game(lines); word_of(named) != game) {
    throw InputError(fmt::format("game: found {}, expected '{}'", in_quotes(word_of(named)), game),
                     named.position);
  }
  const std::optional<TomlLine> base = take_word(lines, "base");
  apply_lines(keys, base ? lines_of(*this, word_of(*base), base->position)
                         : lines_of(*this, presets.front().name, {}));
  apply_lines(keys, lines);
  apply_settings(keys, settings);
}

RuleSheet RuleBook::describe(const RuleKeys& keys) const {
  RuleSheet sheet{.game = game, .base = {}, .changes = {}, .entries = {}};
  for (const RuleKey& key : keys) sheet.entries.push_back(key.entry);

  std::size_t fewest = keys.size() + 1;
  for (const Preset& preset : presets) {
    const std::vector<TomlLine> lines = lines_of(*this, preset.name, {});
    std::vector<std::string> changes;
    for (const RuleEntry& entry : sheet.entries) {
      const auto same = [&](const TomlLine& line) {
        return line.key == entry.key && line.value == entry.value;
      };
      if (std::ranges::none_of(lines, same)) changes.push_back(as_setting(entry));
    }
    if (changes.size() >= fewest) continue;
    fewest = changes.size();
    sheet.base = preset.name;
    sheet.changes = std::move(changes);
    if (fewest == 0) break;
  }
  return sheet;
}

std::string RuleSheet::name() const {
  return fmt::format("{}{}{}", base, changes.empty() ? "" : " with ", fmt::join(changes, " "));
}

std::string game_of_rule_file(std::string_view toml) {
  std::vector<TomlLine> lines = parse_toml(toml);
  return word_of(take_game(lines));
}

}  // namespace faceup
