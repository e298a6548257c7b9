#include "io/input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "faceup/error.hpp"

namespace faceup::cli {
namespace {

int open_input(const std::string& path) {
  if (is_standard_input(path)) return STDIN_FILENO;
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) throw InputError("cannot open it: " + std::generic_category().message(errno));
  return descriptor;
}

}  // namespace

InputFile::InputFile(const std::string& path, std::function<void(double)> progress)
    : name_(file_name(path)),
      descriptor_(open_input(path)),
      progress_(std::move(progress)),
      input_([this](std::span<char> into) { return read(into); }, [this] { return ready(0); },
             isatty(descriptor_) != 0) {
  struct stat status = {};
  if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) size_ = status.st_size;
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

// Waiting is left to poll, so that a pipe may be non-blocking and a reader can be called off.
std::size_t InputFile::read(std::span<char> into) {
  constexpr int kPatienceMs = 100;
  while (!input_.abandoned()) {
    if (!ready(kPatienceMs)) continue;
    const ssize_t got = ::read(descriptor_, into.data(), into.size());
    if (got >= 0) {
      done_ += got;
      if (progress_ && size_ != 0)
        progress_(static_cast<double>(done_) / static_cast<double>(size_));
      return got;
    }
    if (errno == EISDIR) throw InputError("found a folder, expected a file");
    if (errno != EINTR && errno != EAGAIN)
      throw std::system_error(errno, std::generic_category(), "cannot read " + name_);
  }
  return 0;
}

bool InputFile::ready(int wait_ms) const {
  pollfd waiting = {.fd = descriptor_, .events = POLLIN, .revents = 0};
  return size_ != 0 || poll(&waiting, 1, wait_ms) > 0;
}

}  // namespace faceup::cli
