#include "io/style.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "faceup/words.hpp"

namespace faceup::cli {
namespace {

bool uses_colour() {
  const auto variable = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  static const bool uses =
      isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  return uses;
}

}  // namespace

std::string styled(Style style, std::string_view text) {
  constexpr std::array kCodes = {0, 1, 2, 31, 32, 33, 34, 35, 36};
  if (style == Style::plain || !uses_colour()) return std::string(text);
  return fmt::format("\x1B[{}m{}\x1B[0m", kCodes[static_cast<int>(style)], text);
}

std::string percent(double chance) {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? "0%" : "100%";
  const double margin = 100 * std::min(chance, 1 - chance);
  if (margin < 1e-6) return chance < 0.5 ? "<0.000001%" : ">99.999999%";
  return fmt::format("{:.{}f}%", 100 * chance,
                     std::max(2, static_cast<int>(std::ceil(-std::log10(margin))) + 1));
}

std::string percent_and_odds(double chance) {
  if (chance <= 0 || chance > 0.5) return percent(chance);
  const double odds = 1 / chance;
  return fmt::format("{}, 1 in {}", percent(chance),
                     odds < 9.95   ? fmt::format("{:.1f}", odds)
                     : odds < 1e15 ? with_commas(fmt::format("{:.0f}", odds))
                                   : fmt::format("{:.2e}", odds));
}

}  // namespace faceup::cli
