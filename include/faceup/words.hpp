#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace faceup {

/// Reads a whole number from `min` to `max`, digits only. Throws InputError.
std::uint64_t parse_number(std::string_view text, std::uint64_t min, std::uint64_t max);

/// "1,234,567", from a number or from its digits.
std::string with_commas(std::uint64_t number);
std::string with_commas(std::string_view digits);

/// "1 card", "2,000 cards".
std::string counted(std::uint64_t count, std::string_view noun);

/// "a, b or c".
std::string one_of(std::span<const std::string_view> words);

/// "unknown key 'deks': did you mean 'decks'?", or the list of known words if none is near.
std::string unknown_word(std::string_view kind, std::string_view word,
                         std::span<const std::string_view> known);

/// ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// The text without spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);

}  // namespace faceup
