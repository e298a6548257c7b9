#include "core/numbers.hpp"

#include <algorithm>
#include <charconv>

#include "core/text.hpp"
#include "core/words.hpp"

namespace faceup {

std::size_t number_length(std::string_view text) {
  const auto digits_from = [&](std::size_t at) {
    return std::find_if_not(text.begin() + at, text.end(), is_digit) - text.begin() - at;
  };
  std::size_t length = digits_from(0);
  if (length == 0 || length > 3 || text.front() == '0') return length;
  while (length < text.size() && text[length] == ',' && digits_from(length + 1) == 3) length += 4;
  return length;
}

std::uint64_t parse_number(std::string_view text, std::uint64_t min, std::uint64_t max) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  bool fits = error == std::errc();
  if (fits && end != text.data() + text.size()) {
    std::string digits(text.substr(0, number_length(text)));
    fits = digits.size() == text.size();
    std::erase(digits, ',');
    fits &= std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc();
  }
  if (!fits || number < min || number > max) {
    throw InputError(formatted("found {}, expected a whole number from {} to {}", in_quotes(text),
                               with_commas(min), with_commas(max)));
  }
  return number;
}

std::string_view without_zero_cents(std::string_view number) {
  for (const std::string_view zeros : {".0", ".00", ",0", ",00"}) {
    if (number.ends_with(zeros)) return number.substr(0, number.size() - zeros.size());
  }
  return number;
}

}  // namespace faceup
