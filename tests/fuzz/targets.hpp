#pragma once

#include <string_view>

namespace faceup::test {

/// Feeds bytes to the parser of that name, a folder of corpus/, and checks what must hold of any
/// input. Throws std::logic_error if something does not.
void fuzz(std::string_view target, std::string_view bytes);

}  // namespace faceup::test
