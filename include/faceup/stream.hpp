#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace faceup {

/// Takes output piece by piece.
using Writer = std::function<void(std::string_view)>;

/// A stream of text. It hands out UTF-8, whether the bytes are UTF-8 or, by their byte-order mark,
/// UTF-16.
class Input {
 public:
  /// Fills the front of the span with the bytes at hand and gives their number, 0 at the end.
  using Read = std::function<std::size_t(std::span<char>)>;
  /// Tells whether a Read would return without waiting for someone to type.
  using Ready = std::function<bool()>;

  /// `typed` says that a person is typing, who should not have to mark the end of a complete input.
  explicit Input(Read read, Ready ready = {}, bool typed = false);
  /// The text must outlive the Input.
  explicit Input(std::string_view text);

  /// Waits for at least one byte. Gives 0 only at the end.
  std::size_t read(std::span<char> into);
  [[nodiscard]] bool ready() const;
  [[nodiscard]] bool typed() const { return typed_; }
  /// Whether what has been read began with a byte-order mark.
  [[nodiscard]] bool marked() const { return marked_; }

  /// Says, from any thread, that no more is wanted. A Read that waits should look at `abandoned`
  /// now and then, and give 0.
  void abandon() { *abandoned_ = true; }
  [[nodiscard]] bool abandoned() const { return *abandoned_; }

  /// The rest of the text. Throws InputError past `max_bytes`.
  std::string read_all(std::size_t max_bytes);

 private:
  enum class Encoding { unknown, utf8, utf16_little, utf16_big };

  std::size_t read_bytes(std::span<char> into);
  void read_byte_order_mark();
  void decode_utf16();

  Read read_;
  Ready ready_;
  bool typed_ = false;
  Encoding encoding_ = Encoding::unknown;
  bool marked_ = false;
  bool ended_ = false;
  std::shared_ptr<std::atomic<bool>> abandoned_ = std::make_shared<std::atomic<bool>>(false);
  std::string undecoded_;
  std::string decoded_;
};

}  // namespace faceup
