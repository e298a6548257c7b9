#include <fmt/format.h>

#include "command.hpp"
#include "io/output.hpp"

namespace faceup::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    escaped += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '\'' ? "\\(aq" : std::string(1, c);
  }
  return escaped;
}

void print_options(std::span<const Option> options) {
  for (const Option& option : options) {
    print(fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(option.name), roff(option.value),
                      roff(option.help)));
  }
}

void print_man_page(const Arguments& /*arguments*/) {
  print(fmt::format(R"(.TH FACEUP 1 "" "faceup {}"
.SH NAME
faceup \- {}
.SH SYNOPSIS
\fBfaceup\fR \fIGROUP COMMAND\fR [\fIOPTIONS\fR]
.SH DESCRIPTION
With the cards known, faceup gives the best play; with them unknown, the exact odds.
A FILE of \-, or none, is standard input.
.SH OPTIONS
Every command takes these.
)",
                    FACEUP_VERSION, kAbout));
  print_options(common_options());
  print(".SH COMMANDS\n");
  for (const Group& group : groups()) {
    for (const Command& command : group.commands) {
      print(fmt::format(".SS {} {}\n{}.\n", group.name, command.name, roff(command.summary)));
      print_options(command.options);
      print(fmt::format(".PP\n.EX\n{}\n.EE\n", roff(command.example)));
    }
  }
  print(R"(.SH ENVIRONMENT
.TP
.B NO_COLOR
If set, output to a terminal has no colour.
.TP
.B FACEUP_SIMD
The widest instruction set to use: baseline, sse4, avx2 or avx512.
.SH EXIT STATUS
0 when done, 2 for bad input or usage, and 1 for anything else, such as a failed write.
)");
}

}  // namespace

Command man_page_command() {
  return {"page", "The man page, as roff", "faceup manual page", {}, print_man_page};
}

}  // namespace faceup::cli
