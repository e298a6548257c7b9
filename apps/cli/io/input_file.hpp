#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>

#include "faceup/error.hpp"
#include "faceup/stream.hpp"

namespace faceup::cli {

constexpr bool is_standard_input(std::string_view path) { return path.empty() || path == "-"; }

/// A file or standard input. When reading takes long, it shows progress on a terminal.
class InputFile {
 public:
  /// Throws InputError if the file cannot be opened.
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// Calls `use(Input&)`, and names the file in any InputError.
  template <class Use>
  decltype(auto) stream(const Use& use) {
    return reading(name_, [&] { return use(input_); });
  }

  /// Calls `use` with the whole text.
  template <class Use>
  decltype(auto) whole(std::size_t max_bytes, const Use& use) {
    return stream([&](Input& input) { return use(input.read_all(max_bytes)); });
  }

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  using Clock = std::chrono::steady_clock;

  std::size_t read(std::span<char> into);
  [[nodiscard]] bool ready() const;
  void report_progress();

  std::string name_;
  int descriptor_;
  /// 0 unless it is a regular file.
  std::uint64_t size_ = 0;
  std::uint64_t done_ = 0;
  Clock::time_point next_report_ = Clock::now() + std::chrono::seconds(1);
  Input input_;
};

}  // namespace faceup::cli
