#include "core/line_window.hpp"

#include <utility>

#include "core/text.hpp"
#include "core/words.hpp"

namespace faceup {

std::string_view LineWindow::next(std::uint64_t line_number) {
  constexpr std::size_t kReadBytes = std::size_t{64} << 10;
  buffer_.drop_front(shown_);
  for (shown_ = 0; shown_ == 0;) {
    if (buffer_.size() > max_line_bytes_) {
      throw InputError("this line is longer than the limit of " + counted(max_line_bytes_, "byte"),
                       {line_number, 1});
    }
    const std::size_t before = buffer_.size();
    buffer_.commit(input_.read(buffer_.room(kReadBytes)));
    if (buffer_.size() == before) {
      if (before == 0) return {};
      buffer_.append(std::string_view("\n"));
    }
    // A CRLF that two reads cut in half is one line end.
    if (std::exchange(after_cr_, false) && before == 0 && *buffer_.data() == '\n') {
      buffer_.drop_front(1);
    }
    std::size_t end = buffer_.size();
    while (end > before && !is_line_end(buffer_.data()[end - 1])) --end;
    if (end > before) shown_ = end;
  }
  after_cr_ = buffer_.data()[shown_ - 1] == '\r';
  return {buffer_.data(), shown_};
}

}  // namespace faceup
