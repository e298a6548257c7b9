#pragma once

// Commands are plain data. The parser, --help, the man page and bash completion all read it.

#include <span>
#include <string_view>
#include <vector>

#include "arguments.hpp"

namespace faceup::cli {

struct Option {
  enum class Use {
    optional,
    required,
    repeated,
    /// Takes every word up to the next option, so that cards need no quotes.
    words,
    required_words,
  };

  /// "--seed", or "FILE" for a positional argument.
  std::string_view name;
  /// What it takes, such as "N" or "FILE". Empty for a flag or a positional argument.
  std::string_view value;
  std::string_view help;
  Use use = Use::optional;

  [[nodiscard]] bool positional() const { return !name.starts_with('-'); }
};

struct Command {
  std::string_view name;
  std::string_view summary;
  /// A shell command that works as it stands.
  std::string_view example;
  std::vector<Option> options;
  void (*run)(const Arguments&);
};

struct Group {
  std::string_view name;
  std::string_view summary;
  std::vector<Command> commands;
};

inline constexpr std::string_view kAbout = "An exact solver for blackjack and pinochle";

std::span<const Group> groups();

/// The options that every command takes.
std::span<const Option> common_options();

Command blackjack_judge_command();
Command plan_command();
Command review_command();
Command blackjack_deal_command();
Command advise_command();
Command edge_command();
Command chart_command();
Command pinochle_judge_command();
Command meld_command();
Command odds_command();
Command bury_command();
Command pinochle_deal_command();
Command rules_list_command();
Command rules_show_command();
Command man_page_command();
Command completion_command();

}  // namespace faceup::cli
