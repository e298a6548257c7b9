#include "rule_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "faceup/words.hpp"
#include "io/input_file.hpp"
#include "io/output.hpp"
#include "io/style.hpp"

namespace faceup::cli {
namespace {

bool is_among(const std::string& name, std::span<const Preset> presets) {
  return std::ranges::count(presets, lower_case(name), &Preset::name) != 0;
}

/// A preset's name wins over a file's. A word that is neither is taken for a mistyped preset.
bool is_file(const std::string& name) {
  if (is_among(name, blackjack::presets()) || is_among(name, pinochle::presets())) return false;
  std::error_code ignored;
  return name == "-" || name.find_first_of("./") != std::string::npos ||
         std::filesystem::exists(name, ignored);
}

template <class Rules>
Rules chosen(const Arguments& arguments, std::string_view usual,
             Rules (*preset)(std::string_view, const Settings&),
             Rules (*parse)(std::string_view, const Settings&)) {
  const std::string name =
      arguments.has("--rules") ? arguments.text("--rules") : std::string(usual);
  const Settings settings = arguments.all("--set");
  if (!is_file(name)) return preset(name, settings);
  return InputFile(name).whole(kMaxRuleFileBytes,
                               [&](std::string_view toml) { return parse(toml, settings); });
}

}  // namespace

blackjack::Rules blackjack_rules(const Arguments& arguments, std::string_view usual) {
  return chosen(arguments, usual.empty() ? blackjack::presets().front().name : usual,
                blackjack::preset, blackjack::parse_rules);
}

pinochle::Rules pinochle_rules(const Arguments& arguments, std::string_view usual) {
  return chosen(arguments, usual.empty() ? pinochle::presets().front().name : usual,
                pinochle::preset, pinochle::parse_rules);
}

RuleSheet rule_sheet(const std::string& name, const Settings& settings) {
  if (is_among(name, blackjack::presets())) return describe(blackjack::preset(name, settings));
  if (is_among(name, pinochle::presets())) return describe(pinochle::preset(name, settings));
  if (!is_file(name)) {
    std::vector<std::string_view> names;
    for (const auto presets : {blackjack::presets(), pinochle::presets()}) {
      for (const Preset& preset : presets) names.push_back(preset.name);
    }
    throw InputError(unknown_word("preset", name, names));
  }
  return InputFile(name).whole(kMaxRuleFileBytes, [&](std::string_view toml) {
    return game_of_rule_file(toml) == "pinochle" ? describe(pinochle::parse_rules(toml, settings))
                                                 : describe(blackjack::parse_rules(toml, settings));
  });
}

void print_rules(const RuleSheet& sheet) {
  print_line(styled(Style::dim, "Rules: " + sheet.name()));
}

}  // namespace faceup::cli
