#pragma once

#include <string>
#include <string_view>

namespace faceup::cli {

enum class Style { plain, bold, dim, red, green, yellow, blue, magenta, cyan };

/// The text in that style, if standard output is a terminal and NO_COLOR is not set.
std::string styled(Style style, std::string_view text);

/// "2.76%", with more digits for a chance near 0 or 1.
std::string percent(double chance);

/// "2.76%, 1 in 36".
std::string percent_and_odds(double chance);

}  // namespace faceup::cli
