#include "core/line_window.hpp"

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
    // A last CR waits for the next byte, which may be the rest of a CRLF.
    const std::string_view text(buffer_.data(), buffer_.size());
    const std::size_t from = before == 0 ? 0 : before - 1;
    std::size_t end = text.size() - (text.ends_with('\r') ? 1 : 0);
    while (end > from && !is_line_end(text[end - 1])) --end;
    if (end > from) shown_ = end;
  }
  return {buffer_.data(), shown_};
}

}  // namespace faceup
