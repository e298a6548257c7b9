#include "batch_option.hpp"

#include "faceup/report/rules.hpp"
#include "io/input_file.hpp"
#include "io/output.hpp"

namespace faceup::cli {

void run_batch(const Arguments& arguments, const RuleSheet& rules, const CsvJob& job) {
  const Writer write = [](std::string_view text) {
    print(text);
    flush();
  };
  InputFile(arguments.text("--batch")).stream([&](Input& input) {
    const auto run = [&] {
      run_csv_job(input, job, arguments.threads(), arguments.json(), write);
      return std::string();
    };
    arguments.json() ? print_json_line([&] { report::write_list(rules, "rows", print, run); })
                     : void(run());
  });
  if (!arguments.json()) note("rules: " + rules.name());
}

}  // namespace faceup::cli
