#pragma once

#include <cstddef>
#include <string_view>

#include "core/buffer.hpp"
#include "faceup/stream.hpp"

namespace faceup {

/// Shows a stream as runs of whole lines.
class LineWindow {
 public:
  explicit LineWindow(Input& input, std::size_t max_line_bytes = std::size_t{256} << 20)
      : input_(input), max_line_bytes_(max_line_bytes) {}

  /// The next lines, valid until the next call; empty at the end. The last line has a line end
  /// even if the stream lacks one. A whole vector may be read at any byte.
  std::string_view next(std::uint64_t line_number);

  [[nodiscard]] const Input& input() const { return input_; }

 private:
  Input& input_;
  std::size_t max_line_bytes_;
  Buffer<char> buffer_;
  std::size_t shown_ = 0;
};

}  // namespace faceup
