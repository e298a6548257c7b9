#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace faceup {

/// A place in a text, counted from 1 in lines and characters. Zero means not known.
struct Position {
  std::uint64_t line = 0;
  std::uint64_t column = 0;

  friend bool operator==(Position, Position) = default;
};

/// Input that faceup refuses. `what()` reads "shoe.txt: line 2, column 7: reason".
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& reason, Position position = {},
                      const std::string& source = {});

  [[nodiscard]] const std::string& reason() const { return reason_; }
  [[nodiscard]] Position position() const { return position_; }

  [[nodiscard]] const std::string& source() const { return source_; }

  /// The same error, naming the file or option that it came from unless it names one already.
  [[nodiscard]] InputError in(const std::string& source) const;

 private:
  std::string reason_;
  Position position_;
  std::string source_;
};

/// Calls `read`, and names `source` in any InputError that it throws.
template <class Read>
decltype(auto) reading(const std::string& source, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw error.in(source);
  }
}

/// A user's text as a message shows it: quoted, shortened, with unprintable bytes escaped.
std::string in_quotes(std::string_view text);

}  // namespace faceup
