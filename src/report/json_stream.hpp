#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>

#include "faceup/rules.hpp"
#include "faceup/stream.hpp"

namespace faceup::report {

/// The "rules" member of every result: the name, then each key with its value.
std::string rules_text(const RuleSheet& sheet);

/// Writes JSON as text, for results too long to build as a tree and for money, which a tree would
/// round to a double. Only numbers, card letters and fixed words go in, so nothing needs escaping.
class JsonStream {
 public:
  explicit JsonStream(const Writer& write) : write_(write) {}

  JsonStream& operator<<(std::string_view text) {
    buffer_.append(text);
    return *this;
  }
  JsonStream& operator<<(char c) {
    buffer_.push_back(c);
    return *this;
  }
  JsonStream& operator<<(std::integral auto number) {
    const fmt::format_int digits(number);
    return *this << std::string_view(digits.data(), digits.size());
  }

  /// Writes `[a,b,c]`, where `write_item` writes each.
  template <class Items, class WriteItem>
  void list(const Items& items, const WriteItem& write_item) {
    *this << '[';
    for (bool first = true; const auto& item : items) {
      if (!std::exchange(first, false)) *this << ',';
      write_item(item);
      flush_if_full();
    }
    *this << ']';
  }

  /// Goes before each item of a list that `write_list` opened.
  void next_item() {
    if (std::exchange(any_item_, true)) *this << ',';
    flush_if_full();
  }

  void flush() {
    write_({buffer_.data(), buffer_.size()});
    buffer_.clear();
  }

 private:
  void flush_if_full() {
    if (buffer_.size() >= std::size_t{64} << 10) flush();
  }

  const Writer& write_;
  fmt::memory_buffer buffer_;
  bool any_item_ = false;
};

constexpr std::string_view flag(bool value) { return value ? "true" : "false"; }

}  // namespace faceup::report
