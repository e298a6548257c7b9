#pragma once

#include <functional>
#include <string_view>

namespace faceup::cli {

/// Buffered standard output. These throw std::system_error if a write fails.
void print(std::string_view text);
void print_line(std::string_view text = {});
void flush();

/// Ends the line that `print_json` prints, also if it stops at a fault in the input.
void print_json_line(const std::function<void()>& print_json);

/// A line on standard error, under the program's name.
void note(std::string_view message);

/// Shows how far a long job is, on one line of standard error that the next output rubs out.
void show_progress(std::string_view text);
void clear_progress();

}  // namespace faceup::cli
