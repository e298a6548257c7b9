#include "faceup/report/rules.hpp"

#include "command.hpp"
#include "io/output.hpp"
#include "io/text_table.hpp"
#include "rule_options.hpp"

namespace faceup::cli {
namespace {

void list(const Arguments& arguments) {
  if (arguments.json()) return print_line(report::presets_json());
  TextTable table("lll");
  table.heading({"Game", "Preset", "Table"});
  for (const Preset& preset : blackjack::presets())
    table.row({"blackjack", preset.name, preset.summary()});
  for (const Preset& preset : pinochle::presets())
    table.row({"pinochle", preset.name, preset.summary()});
  table.print();
}

void show(const Arguments& arguments) {
  arguments.refuse_both("RULES", "--rules");
  const std::string name = arguments.text(arguments.has("--rules") ? "--rules" : "RULES");
  if (name.empty()) throw InputError("expected a preset or a rule file; see 'faceup rules list'");
  const RuleSheet sheet = rule_sheet(name, arguments.all("--set"));
  print(arguments.json() ? report::to_json(sheet) + '\n' : to_toml(sheet));
}

}  // namespace

Command rules_list_command() {
  return {"list", "The presets of both games", "faceup rules list", {}, list};
}

Command rules_show_command() {
  return {"show",
          "A preset or rule file in full, as a file that --rules reads back",
          "faceup rules show strip --set surrender=none",
          {{"RULES", "", "A preset or a rule file"}},
          show};
}

}  // namespace faceup::cli
