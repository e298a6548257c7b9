#include <fmt/format.h>

#include "command.hpp"
#include "faceup/blackjack/rules.hpp"
#include "faceup/pinochle/rules.hpp"
#include "io/output.hpp"

namespace faceup::cli {
namespace {

template <class Items, class Name>
std::string names(const Items& items, const Name& name) {
  std::string words;
  for (const auto& item : items) words += fmt::format("{} ", std::invoke(name, item));
  return words;
}

std::string option_names(std::span<const Option> options) {
  return names(options,
               [](const Option& option) { return option.positional() ? "" : option.name; });
}

void print_case(std::string_view pattern, std::string_view words, std::string_view more = "") {
  print(fmt::format("    {}) words=\"{}\"{} ;;\n", pattern, words, more));
}

void print_rule_cases(std::span<const Preset> presets, const RuleSheet& sheet) {
  print_case(fmt::format("{}:*:--rules", sheet.game), names(presets, &Preset::name));
  print_case(
      fmt::format("{}:*:--set", sheet.game),
      names(sheet.entries, [](const RuleEntry& entry) { return fmt::format("{}=", entry.key); }),
      "; compopt -o nospace 2>/dev/null");
}

void print_completion(const Arguments& /*arguments*/) {
  print(R"(# bash completion for faceup
_faceup() {
  local word=${COMP_WORDS[COMP_CWORD]} group='' command='' words=''
  ((COMP_CWORD > 1)) && group=${COMP_WORDS[1]}
  ((COMP_CWORD > 2)) && command=${COMP_WORDS[2]}
  case "$group:$command:${COMP_WORDS[COMP_CWORD - 1]}" in
)");
  print_case("::*", names(groups(), &Group::name) + "--help --version");
  print_rule_cases(blackjack::presets(), describe(blackjack::Rules()));
  print_rule_cases(pinochle::presets(), describe(pinochle::Rules()));
  print_case("rules:show:show", names(blackjack::presets(), &Preset::name) +
                                    names(pinochle::presets(), &Preset::name));
  print_case("*:--trump", "C D H S none best");
  for (const Group& group : groups()) {
    print_case(fmt::format("{}::*", group.name), names(group.commands, &Command::name));
    for (const Command& command : group.commands) {
      print_case(fmt::format("{}:{}:*", group.name, command.name),
                 option_names(command.options) + option_names(common_options()) + "--help",
                 "; [[ $word == -* ]] || words=''");
    }
  }
  print(R"(  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _faceup faceup
)");
}

}  // namespace

Command completion_command() {
  return {"completion",
          "The completion script for bash",
          "source <(faceup manual completion)",
          {},
          print_completion};
}

}  // namespace faceup::cli
