#pragma once

#include <string>
#include <string_view>

#include "arguments.hpp"
#include "faceup/blackjack/rules.hpp"
#include "faceup/pinochle/rules.hpp"

namespace faceup::cli {

/// The rules that --rules and --set ask for. An empty `usual` is the game's first preset.
blackjack::Rules blackjack_rules(const Arguments& arguments, std::string_view usual = {});
pinochle::Rules pinochle_rules(const Arguments& arguments, std::string_view usual = {});

/// A preset or file of either game.
RuleSheet rule_sheet(const std::string& name, const Settings& settings);

/// The last line of a result: which rules it used.
void print_rules(const RuleSheet& sheet);

}  // namespace faceup::cli
