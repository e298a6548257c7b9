#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "faceup/stream.hpp"

namespace faceup::cli {

constexpr bool is_standard_input(std::string_view path) { return path.empty() || path == "-"; }

/// What messages call it.
inline std::string file_name(const std::string& path) {
  return is_standard_input(path) ? "standard input" : path;
}

/// A file or standard input.
class InputFile {
 public:
  /// `progress` gets the share read, where the size is known. Throws InputError if the file cannot
  /// be opened.
  InputFile(const std::string& path, std::function<void(double)> progress);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  void stream(const std::function<void(Input&)>& use) { use(input_); }

 private:
  std::size_t read(std::span<char> into);
  [[nodiscard]] bool ready(int wait_ms) const;

  std::string name_;
  int descriptor_;
  /// 0 unless it is a regular file.
  std::uint64_t size_ = 0;
  std::uint64_t done_ = 0;
  std::function<void(double)> progress_;
  Input input_;
};

}  // namespace faceup::cli
