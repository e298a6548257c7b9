#pragma once

// Only format.cpp compiles fmt's formatters, and every other file passes its arguments there. The
// namespace keeps our copy apart from any that a host program has.

#define FMT_BEGIN_NAMESPACE \
  namespace fmt {           \
  inline namespace in_faceup {
#define FMT_END_NAMESPACE \
  }                       \
  }
// Format strings are checked when compiling, and fmt's own check would need a function of its own.
#define FMT_ASSERT(condition, message) static_cast<void>(sizeof(condition))
#if __has_include(<fmt/base.h>)
#include <fmt/base.h>
#else
#include <fmt/core.h>
#endif

#include <string>

namespace faceup {

std::string formatted_from(fmt::string_view pattern, fmt::format_args arguments);

/// fmt::format.
template <class... Arguments>
std::string formatted(fmt::format_string<const Arguments&...> pattern,
                      const Arguments&... arguments) {
#if FMT_VERSION >= 100000
  return formatted_from(pattern.get(), fmt::make_format_args(arguments...));
#else
  return formatted_from(pattern, fmt::make_format_args(arguments...));
#endif
}

}  // namespace faceup
