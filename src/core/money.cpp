#include "faceup/money.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/text.hpp"
#include "faceup/error.hpp"

namespace faceup {

std::string to_string(Money amount) {
  const std::int64_t size = std::abs(amount.hundredths());
  std::string text = amount < Money() ? "-" : "";
  text += fmt::format_int(size / 100).c_str();
  if (size % 100 != 0) text += {'.', static_cast<char>('0' + size / 10 % 10)};
  if (size % 10 != 0) text += static_cast<char>('0' + size % 10);
  return text;
}

Money parse_money(std::string_view text) {
  constexpr std::size_t kMostDigits = 15;
  const std::string_view whole = text.substr(0, text.find('.'));
  std::string cents(text.substr(std::min(whole.size() + 1, text.size())));
  if (whole.empty() || whole.size() > kMostDigits || cents.size() > 2 ||
      !std::ranges::all_of(whole, is_digit) || !std::ranges::all_of(cents, is_digit)) {
    throw InputError(fmt::format(
        "found {}, expected an amount such as 250 or 12.50, with up to {} digits before the point",
        in_quotes(text), kMostDigits));
  }
  cents.resize(2, '0');
  return Money::from_hundredths(std::stoll(std::string(whole) + cents));
}

}  // namespace faceup
