#include <cstdlib>
#include <new>
#include <system_error>

#include "faceup/simd.hpp"
#include "io/output.hpp"
#include "parser.hpp"

namespace faceup::cli {
namespace {

constexpr int kFailed = 1;
constexpr int kBadInput = 2;

void run(int argc, const char* const* argv) {
  if (const char* const widest = std::getenv("FACEUP_SIMD")) {
    limit_simd(reading("FACEUP_SIMD", [&] { return parse_simd(widest); }));
  }
  const Invocation invocation = parse_command_line(argc, argv);
  if (invocation.command == nullptr) return;
  static_cast<void>(invocation.arguments.threads());  // Checked even where no thread is started.
  invocation.command->run(invocation.arguments);
}

int exit_status(int argc, const char* const* argv) {
  try {
    try {
      run(argc, argv);
    } catch (const InputError& error) {
      flush();
      note(error.what());
      return kBadInput;
    }
    flush();
    return 0;
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::broken_pipe) note(error.what());
  } catch (const std::bad_alloc&) {
    note("out of memory");
  } catch (const std::exception& error) {
    note(error.what());
  }
  return kFailed;
}

}  // namespace
}  // namespace faceup::cli

int main(int argc, char** argv) { return faceup::cli::exit_status(argc, argv); }
