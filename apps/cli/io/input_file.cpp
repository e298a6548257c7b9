#include "io/input_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "faceup/words.hpp"
#include "io/output.hpp"

namespace faceup::cli {
namespace {

int open_input(const std::string& path) {
  if (is_standard_input(path)) return STDIN_FILENO;
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    throw InputError("cannot open it: " + std::generic_category().message(errno), {}, path);
  return descriptor;
}

}  // namespace

InputFile::InputFile(const std::string& path)
    : name_(is_standard_input(path) ? "standard input" : path),
      descriptor_(open_input(path)),
      input_([this](std::span<char> into) { return read(into); }, [this] { return ready(); },
             isatty(descriptor_) != 0) {
  struct stat status = {};
  if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) size_ = status.st_size;
}

InputFile::~InputFile() {
  clear_progress();
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

std::size_t InputFile::read(std::span<char> into) {
  ssize_t got = 0;
  while ((got = ::read(descriptor_, into.data(), into.size())) < 0) {
    if (errno == EISDIR) throw InputError("found a folder, expected a file");
    if (errno != EINTR)
      throw std::system_error(errno, std::generic_category(), "cannot read " + name_);
  }
  done_ += got;
  if (Clock::now() >= next_report_) report_progress();
  return got;
}

bool InputFile::ready() const {
  pollfd waiting = {.fd = descriptor_, .events = POLLIN, .revents = 0};
  return size_ != 0 || poll(&waiting, 1, 0) > 0;
}

void InputFile::report_progress() {
  next_report_ = Clock::now() + std::chrono::milliseconds(200);
  if (input_.typed() || isatty(STDERR_FILENO) == 0) return;
  show_progress(size_ != 0 ? fmt::format("{}: {}% read", name_, 100 * done_ / size_)
                           : fmt::format("{}: {} kB read", name_, with_commas(done_ / 1000)));
}

}  // namespace faceup::cli
