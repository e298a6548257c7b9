#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <span>

namespace faceup {

/// A growing array of bytes for vector code to fill and read. Unlike a std::vector it touches no
/// page before use, grows without a copy, and has room for whole vectors past its end.
template <class Byte>
class Buffer {
 public:
  static constexpr std::size_t kSlack = 128;

  /// Space for `count` more elements, which `commit` then takes in.
  std::span<Byte> room(std::size_t count) {
    if (size_ + count + kSlack > capacity_) {
      const std::size_t capacity = std::max(size_ + count + kSlack, capacity_ + capacity_ / 2);
      Byte* const old = data_.release();
      auto* const grown = static_cast<Byte*>(std::realloc(old, capacity));
      data_.reset(grown != nullptr ? grown : old);
      if (grown == nullptr) throw std::bad_alloc();
      capacity_ = capacity;
    }
    return {data_.get() + size_, count};
  }

  void commit(std::size_t count) { size_ += count; }
  void append(std::span<const Byte> more) {
    std::ranges::copy(more, room(more.size()).begin());
    commit(more.size());
  }
  void truncate(std::size_t size) { size_ = size; }
  void drop_front(std::size_t count) {
    if (count != 0) std::copy(data() + count, data() + size_, data());
    size_ -= count;
  }

  [[nodiscard]] Byte* data() const { return data_.get(); }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  static_assert(sizeof(Byte) == 1);
  struct Free {
    void operator()(Byte* data) const { std::free(data); }
  };

  std::unique_ptr<Byte, Free> data_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace faceup
