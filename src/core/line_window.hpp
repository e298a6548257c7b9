#pragma once

#include <cstddef>
#include <string_view>

#include "core/buffer.hpp"
#include "faceup/stream.hpp"

namespace faceup {

/// Shows a stream as runs of whole lines.
class LineWindow {
 public:
  static constexpr std::size_t kMaxLineBytes = std::size_t{256} << 20;

  explicit LineWindow(Input& input) : input_(input) {}

  /// The next lines, valid until the next call; empty at the end. The last line has a line end
  /// even if the stream lacks one. A whole vector may be read at any byte.
  std::string_view next(std::uint64_t line_number);

  [[nodiscard]] const Input& input() const { return input_; }

 private:
  Input& input_;
  Buffer<char> buffer_;
  std::size_t shown_ = 0;
  bool after_cr_ = false;
};

}  // namespace faceup
