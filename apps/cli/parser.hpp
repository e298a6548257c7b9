#pragma once

#include "command.hpp"

namespace faceup::cli {

struct Invocation {
  /// Null if help or the version was asked for, and has been printed.
  const Command* command = nullptr;
  Arguments arguments = {};
};

/// Throws InputError for bad usage. Only parser.cpp sees CLI11, which is slow to compile.
Invocation parse_command_line(int argc, const char* const* argv);

}  // namespace faceup::cli
