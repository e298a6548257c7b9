#include "faceup/error.hpp"

#include <utf8.h>

#include "core/text.hpp"
#include "core/words.hpp"

namespace faceup {
namespace {

std::string message(const std::string& reason, Position position, const std::string& source) {
  std::string text = source.empty() ? "" : source + ": ";
  if (position.line != 0) {
    text += formatted("line {}", position.line);
    if (position.column != 0) text += formatted(", column {}", position.column);
    text += ": ";
  }
  return text + reason;
}

}  // namespace

InputError::InputError(const std::string& reason, Position position, const std::string& source)
    : std::runtime_error(message(reason, position, source)),
      reason_(reason),
      position_(position),
      source_(source) {}

InputError InputError::in(const std::string& source) const {
  return InputError(reason_, position_, source_.empty() ? source : source_);
}

std::string in_quotes(std::string_view text) {
  constexpr int kMostCharacters = 80;
  std::string shown = "'";
  for (int count = 0; count < kMostCharacters && !text.empty(); ++count) {
    const std::string_view character = first_character(text);
    const auto lead = static_cast<unsigned char>(character.front());
    const bool printable =
        lead >= ' ' && lead != 0x7F && utf8::is_valid(character.begin(), character.end());
    shown += printable ? std::string(character) : formatted("\\x{:02X}", lead);
    text.remove_prefix(printable ? character.size() : 1);
  }
  return shown + (text.empty() ? "'" : "...'");
}

}  // namespace faceup
