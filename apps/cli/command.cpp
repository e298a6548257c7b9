#include "command.hpp"

#include <array>

namespace faceup::cli {

std::span<const Group> groups() {
  static const std::array<Group, 4> all = {{
      {"blackjack",
       "The best play for a shoe whose order is known, and exact odds when it is not",
       {blackjack_judge_command(), plan_command(), review_command(), blackjack_deal_command(),
        advise_command(), edge_command(), chart_command()}},
      {"pinochle",
       "Count meld, its exact odds, and what to bury",
       {pinochle_judge_command(), meld_command(), odds_command(), bury_command(),
        pinochle_deal_command()}},
      {"rules",
       "List the presets, or write out a rule file",
       {rules_list_command(), rules_show_command()}},
      {"manual",
       "Print the man page or the bash completion",
       {man_page_command(), completion_command()}},
  }};
  return all;
}

std::span<const Option> common_options() {
  static constexpr std::array<Option, 4> kOptions = {{
      {"--rules", "NAME|FILE", "A preset (see 'faceup rules list') or a rule file"},
      {"--set", "KEY=VALUE", "Change one rule; may be repeated", Option::Use::repeated},
      {"--json", "", "Print one JSON object"},
      {"--threads", "N", "Use at most this many threads"},
  }};
  return kOptions;
}

}  // namespace faceup::cli
