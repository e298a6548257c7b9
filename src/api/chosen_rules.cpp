#include "api/chosen_rules.hpp"

#include <algorithm>

#include "api/json_request.hpp"
#include "blackjack/known/batched_sweep.hpp"
#include "core/text.hpp"
#include "core/words.hpp"

namespace faceup::api {
namespace {

bool gives_a_file(const Request& request) {
  return request.is_file("rules") || request.text("rules").find_first_of("={") != std::string::npos;
}

std::string_view game_of_preset(std::string_view typed) {
  const std::string name = lower_case(trimmed(typed));
  if (std::ranges::count(blackjack::presets(), name, &Preset::name) != 0) return "blackjack";
  if (std::ranges::count(pinochle::presets(), name, &Preset::name) != 0) return "pinochle";
  throw InputError(unknown_word("preset", typed, preset_names()));
}

/// Calls `use` with the text of a rule file, for which an answer's `rules` may stand.
template <class Use>
auto with_rule_file(const Request& request, const Use& use) {
  return request.read("rules", [&](std::string_view text) {
    if (!trimmed(text).starts_with('{')) return use(text);
    const std::string toml = rule_file_of(text, game_of_preset);
    try {
      return use(toml);
    } catch (const InputError& error) {
      // Its lines are not the caller's.
      throw InputError(error.reason(), {}, error.source());
    }
  });
}

Settings settings_of(const Request& request) {
  Settings settings;
  for (std::string_view rest = request.text("set"); !rest.empty();) {
    if (const std::string_view line = take_line(rest); !trimmed(line).empty())
      settings.emplace_back(line);
  }
  return settings;
}

std::string_view preset_of(const Request& request, std::string_view usual) {
  return request.has("rules") ? trimmed(request.text("rules")) : usual;
}

template <class Rules>
struct GameRules {
  std::span<const Preset> presets;
  Rules (*preset)(std::string_view, const Settings&);
  Rules (*parse)(std::string_view, const Settings&, std::string_view);

  [[nodiscard]] std::pair<Rules, RuleSheet> load(const Request& request, std::string_view usual,
                                                 const Settings& settings) const {
    if (usual.empty()) usual = presets.front().name;
    if (!gives_a_file(request)) {
      const std::string_view name = preset_of(request, usual);
      const Rules rules = preset(name, settings);
      return {rules, describe(rules, name)};
    }
    return with_rule_file(request, [&](std::string_view toml) -> std::pair<Rules, RuleSheet> {
      const Rules rules = parse(toml, settings, usual);
      const std::string base = base_of_rule_file(toml);
      // A file that spells out a whole preset goes by that preset's name.
      const RuleSheet nearest = describe(parse(toml, {}, usual));
      if (base.empty() && nearest.changes.empty()) usual = nearest.base;
      return {rules, describe(rules, base.empty() ? usual : base)};
    });
  }
};

GameRules<blackjack::Rules> blackjack_book() {
  return {blackjack::presets(), blackjack::preset, blackjack::parse_rules};
}
GameRules<pinochle::Rules> pinochle_book() {
  return {pinochle::presets(), pinochle::preset, pinochle::parse_rules};
}

/// `make()`, unless this thread's last call had the same rules, settings and `variant`.
template <class Chosen, class Make>
std::shared_ptr<const Chosen> remembered(const Request& request, int variant, const Make& make) {
  struct Last {
    std::string rules;
    std::string set;
    std::string_view preset;
    int variant = 0;
    std::shared_ptr<const Chosen> chosen;
  };
  thread_local Last last;
  const std::string& rules = request.text("rules");
  const std::string& set = request.text("set");
  const std::string_view preset = request.command().preset;
  if (!last.chosen || last.rules != rules || last.set != set || last.preset != preset ||
      last.variant != variant) {
    last = {rules, set, preset, variant, std::make_shared<const Chosen>(make())};
  }
  return last.chosen;
}

}  // namespace

std::shared_ptr<const BlackjackRules> blackjack_rules(const Request& request, Decks decks) {
  return remembered<BlackjackRules>(request, decks.from_rules ? decks.number.value_or(0) : -1, [&] {
    Settings settings = settings_of(request);
    if (decks.number) settings.push_back(formatted("decks={}", *decks.number));
    auto [rules, sheet] = blackjack_book().load(request, request.command().preset, settings);
    if (!decks.from_rules)
      std::erase_if(sheet.phrases, [](const RulePhrase& phrase) { return phrase.key == "decks"; });
    return BlackjackRules{rules, std::move(sheet)};
  });
}

blackjack::Rules contest_rules(const Request& request) {
  if (!request.has("rules") && !request.has("set")) return blackjack::kContestRules;
  return blackjack_rules(request, {.from_rules = false})->rules;
}

std::shared_ptr<const PinochleRules> pinochle_rules(const Request& request) {
  return remembered<PinochleRules>(request, 0, [&] {
    auto [rules, sheet] =
        pinochle_book().load(request, request.command().preset, settings_of(request));
    return PinochleRules{pinochle::Scorer(rules), std::move(sheet)};
  });
}

RuleSheet blackjack_sheet(const Request& request) {
  return blackjack_rules(request, {.from_rules = false})->sheet;
}

RuleSheet pinochle_sheet(const Request& request) { return pinochle_rules(request)->sheet; }

std::vector<std::string_view> preset_names() {
  std::vector<std::string_view> names;
  for (const auto presets : {blackjack::presets(), pinochle::presets()}) {
    for (const Preset& preset : presets) names.push_back(preset.name);
  }
  return names;
}

RuleSheet either_games_rules(const Request& request, std::string_view base) {
  const std::string game = with_rule_file(request, [&](std::string_view text) -> std::string {
    if (!gives_a_file(request)) return std::string(game_of_preset(text));
    std::string named = game_of_rule_file(text);
    if (named == "blackjack" || named == "pinochle") return named;
    throw InputError(formatted("game: found {}, expected blackjack or pinochle", in_quotes(named)));
  });
  if (game == "pinochle") return pinochle_book().load(request, base, settings_of(request)).second;
  return blackjack_book().load(request, base, settings_of(request)).second;
}

}  // namespace faceup::api
