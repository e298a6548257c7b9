#pragma once

// Whole numbers as people type them and spreadsheets save them.

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace faceup {

/// Reads a whole number from `min` to `max`, such as "1000" or "1,000". Throws InputError.
std::uint64_t parse_number(std::string_view text, std::uint64_t min, std::uint64_t max);

/// The length of the number that opens `text`, with any commas that mark its thousands.
std::size_t number_length(std::string_view text);

/// "5" for "5.00" or "5,0". Three zeros stay, since "5.000" could be five thousand.
std::string_view without_zero_cents(std::string_view number);

}  // namespace faceup
