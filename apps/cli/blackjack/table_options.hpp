#pragma once

#include <vector>

#include "command.hpp"
#include "faceup/blackjack/table.hpp"

namespace faceup::cli {

/// Room for the longest shoe that can be planned, written with suits and gaps.
inline constexpr std::size_t kMaxShoeFileBytes = std::size_t{128} << 20;

/// The options that describe a table and a shoe of known order, and then `more`.
std::vector<Option> table_options(std::initializer_list<Option> more);

blackjack::Table table_of(const Arguments& arguments);
std::vector<blackjack::Card> ordered_shoe_of(const Arguments& arguments);

}  // namespace faceup::cli
