#include "faceup/pinochle/judge.hpp"

#include <fmt/format.h>

#include <charconv>

#include "faceup/report/pinochle.hpp"
#include "io/input_file.hpp"
#include "io/output.hpp"
#include "io/text_table.hpp"
#include "pinochle/hand_view.hpp"
#include "rule_options.hpp"

namespace faceup::cli {
namespace {

using namespace pinochle;

void print_scores(std::span<const ContestCase> cases, std::string& lines) {
  constexpr std::size_t kLongest = 11;
  lines.resize(std::max(lines.size(), kLongest * cases.size()));
  char* end = lines.data();
  for (const ContestCase& scored : cases) {
    // Whether a score has one digit or two cannot be predicted, so those take no branch.
    if (const auto score = static_cast<unsigned>(scored.score); score < 100) {
      *end = static_cast<char>('0' + score / 10);
      end += score >= 10 ? 1 : 0;
      *end++ = static_cast<char>('0' + score % 10);
    } else {
      end = std::to_chars(end, end + kLongest, score).ptr;
    }
    *end++ = '\n';
  }
  print({lines.data(), end});
}

void print_explanation(const Scorer& scorer, const ContestCase& scored, std::uint64_t number) {
  if (number != 1) print_line();
  print_line("Hand " + std::to_string(number) + ", " + trump_text(scored.trump) + ":  " +
             hand_text(scored.hand));
  TextTable table("lllr", "  ");
  for (const auto& [meld_number, item] : explain(scorer, scored)) {
    table.row({meld_number != 0 ? "case " + std::to_string(meld_number) : "", item.name,
               cards_text(item.cards), std::to_string(item.points)});
  }
  table.row({{std::string_view("Score"), Style::bold},
             "",
             "",
             {std::to_string(scored.score), Style::bold}});
  table.print();
}

std::string answer(Input& input, const Scorer& scorer, const Arguments& arguments) {
  const bool explains = arguments.has("--explain");
  if (arguments.json()) {
    std::string warning;
    print_json_line([&] {
      warning = report::write_judge_json(input, scorer, explains, arguments.threads(), print);
    });
    return warning;
  }
  std::uint64_t number = 0;
  std::string lines;
  return judge(input, scorer, arguments.threads(), [&](std::span<const ContestCase> cases) {
    if (explains) {
      for (const ContestCase& scored : cases) print_explanation(scorer, scored, ++number);
    } else {
      print_scores(cases, lines);
    }
    flush();
  });
}

void run(const Arguments& arguments) {
  const Scorer scorer(pinochle_rules(arguments, "acsl"));
  InputFile file(arguments.text("FILE"));
  const std::string warning =
      file.stream([&](Input& input) { return answer(input, scorer, arguments); });
  flush();
  if (!warning.empty()) note(fmt::format("warning: {}: {}", file.name(), warning));
}

}  // namespace

Command pinochle_judge_command() {
  return {"judge",
          "The contest problem: the score of each hand",
          "echo D ATKQQJ AKQQ KQQJN A | faceup pinochle judge --explain",
          {{"FILE", "", "For each case: the trump, then the diamonds, clubs, spades and hearts"},
           {"--explain", "", "Show each meld with its case number, cards and points"}},
          run};
}

}  // namespace faceup::cli
