#include "command.hpp"
#include "core/line_window.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "io/input_file.hpp"
#include "io/output.hpp"

namespace faceup::cli {

void serve(const Context& context) {
  const Writer write = print;
  const auto answer_lines = [&](Input& input) {
    LineWindow window(input);
    std::uint64_t number = 1;
    for (std::string_view lines; !(lines = window.next(number)).empty();) {
      for (; !lines.empty(); ++number) {
        const std::string_view request = take_line(lines);
        if (trimmed(request).empty()) continue;
        api::serve(request, context, write);
        print_line();
        flush();
      }
    }
  };
  reading(file_name("-"), [&] { InputFile("-", {}).stream(answer_lines); });
}

}  // namespace faceup::cli
