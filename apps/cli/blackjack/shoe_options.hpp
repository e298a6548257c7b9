#pragma once

#include <vector>

#include "command.hpp"
#include "faceup/blackjack/rules.hpp"
#include "faceup/blackjack/shoe.hpp"

namespace faceup::cli {

/// `first`, and then the options that describe a shoe of unknown order.
std::vector<Option> shoe_options(std::vector<Option> first);

std::vector<blackjack::Card> cards_of(const Arguments& arguments, std::string_view option);
blackjack::Shoe shoe_of(const Arguments& arguments, const blackjack::Rules& rules);

/// The last lines of a result: the shoe and the rules that it used.
void print_shoe_and_rules(const blackjack::Shoe& shoe, const blackjack::Rules& rules);

}  // namespace faceup::cli
