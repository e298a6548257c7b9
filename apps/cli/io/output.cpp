#include "io/output.hpp"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include "faceup/error.hpp"

namespace faceup::cli {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{64} << 10;
constexpr std::string_view kEraseLine = "\r\x1B[K";

std::string pending;
std::atomic<bool> progress_shown = false;

void write_all(std::string_view text) {
  if (progress_shown && isatty(STDOUT_FILENO) != 0) clear_progress();
  while (!text.empty()) {
    const ssize_t written = write(STDOUT_FILENO, text.data(), text.size());
    if (written < 0 && errno != EINTR) {
      throw std::system_error(errno, std::generic_category(), "cannot write the output");
    }
    if (written > 0) text.remove_prefix(written);
  }
}

void write_error(const std::string& text) { std::fputs(text.c_str(), stderr); }

}  // namespace

void print(std::string_view text) {
  if (pending.size() + text.size() > kBufferBytes) flush();
  if (text.size() >= kBufferBytes / 4 && pending.empty()) return write_all(text);
  pending += text;
}

void print_line(std::string_view text) {
  print(text);
  print("\n");
}

void print_json_line(const std::function<void()>& print_json) {
  try {
    print_json();
  } catch (const InputError&) {
    print_line();
    throw;
  }
  print_line();
}

void flush() {
  write_all(pending);
  pending.clear();
}

void note(std::string_view message) {
  clear_progress();
  write_error("faceup: " + std::string(message) + '\n');
}

void show_progress(std::string_view text) {
  write_error(std::string(kEraseLine).append(text));
  progress_shown = true;
}

void clear_progress() {
  if (progress_shown.exchange(false)) write_error(std::string(kEraseLine));
}

}  // namespace faceup::cli
