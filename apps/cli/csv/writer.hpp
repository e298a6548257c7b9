#pragma once

#include <string>
#include <string_view>

namespace faceup::cli {

/// Appends one cell, quoted if it must be. Text that a spreadsheet would run as a formula gets an
/// apostrophe in front, which keeps it text.
void append_cell(std::string& out, std::string_view cell, char separator);

}  // namespace faceup::cli
