#include "faceup/report/rules.hpp"

#include "faceup/blackjack/rules.hpp"
#include "faceup/pinochle/rules.hpp"
#include "faceup/report/error.hpp"
#include "report/json.hpp"
#include "report/json_stream.hpp"

namespace faceup::report {
namespace {

Json value_json(const RuleValue& value) {
  return std::visit([](const auto& held) { return Json(held); }, value);
}

Json list_json(std::span<const Preset> presets) {
  Json list = Json::array();
  for (const Preset& preset : presets) {
    list.push_back({{"name", preset.name}, {"summary", preset.summary()}});
  }
  return list;
}

Json rules_json(const RuleSheet& sheet) {
  Json rules = {{"name", sheet.name()}};
  for (const RuleEntry& entry : sheet.entries) rules[entry.key] = value_json(entry.value);
  return rules;
}

}  // namespace

std::string result_text(Json result, const RuleSheet& rules) {
  result["rules"] = rules_json(rules);
  return result.dump();
}

std::string rules_text(const RuleSheet& sheet) { return rules_json(sheet).dump(); }

std::string to_json(const RuleSheet& sheet) {
  Json keys = Json::array();
  for (const RuleEntry& entry : sheet.entries) {
    keys.push_back({{"key", entry.key},
                    {"value", value_json(entry.value)},
                    {"meaning", entry.meaning},
                    {"choices", entry.choices}});
  }
  return Json{{"game", sheet.game},       {"name", sheet.name()}, {"base", sheet.base},
              {"changes", sheet.changes}, {"keys", keys},         {"toml", to_toml(sheet)}}
      .dump();
}

void write_list(const RuleSheet& rules, std::string_view key, const Writer& write,
                const std::function<std::string()>& write_items) {
  write(fmt::format(R"({{"rules":{},"{}":[)", rules_text(rules), key));
  std::string warning;
  try {
    warning = write_items();
  } catch (const InputError& error) {
    write(fmt::format(R"(],"error":{}}})", to_json(error)));
    throw;
  }
  write(warning.empty() ? "]}" : fmt::format(R"(],"warning":{}}})", Json(warning).dump()));
}

std::string presets_json() {
  return Json{{"blackjack", list_json(blackjack::presets())},
              {"pinochle", list_json(pinochle::presets())}}
      .dump();
}

}  // namespace faceup::report
