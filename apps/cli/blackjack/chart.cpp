#include <fmt/format.h>

#include "blackjack/shoe_options.hpp"
#include "csv/writer.hpp"
#include "faceup/report/unknown_order.hpp"
#include "io/output.hpp"
#include "io/text_table.hpp"
#include "rule_options.hpp"

namespace faceup::cli {
namespace {

using namespace blackjack;

Style style_of(Action action) {
  constexpr std::array kStyles = {Style::yellow, Style::red, Style::green, Style::cyan,
                                  Style::magenta};
  return kStyles.at(static_cast<int>(action));
}

void print_grid(const Chart& chart) {
  TextTable table("rllllllllll");
  for (const ChartRow* previous = nullptr; const ChartRow& row : chart.rows) {
    if (previous == nullptr || previous->kind != row.kind) {
      if (previous != nullptr) table.row({""});
      table.heading({name_of(row.kind), "2 ", "3 ", "4 ", "5 ", "6 ", "7 ", "8 ", "9 ", "T ", "A"});
    }
    previous = &row;
    const std::string label = label_of(row);
    std::array<std::string, kChartUpcards.size()> codes;
    std::vector<TextTable::Cell> cells = {label};
    for (std::size_t column = 0; const std::optional<Play>& play : row.plays) {
      codes[column] = play ? code_of(*play) : "-";
      cells.emplace_back(codes[column++], play ? style_of(play->best) : Style::dim);
    }
    table.row(cells);
  }
  table.print();
  print_line(
      "\nH hit, S stand, D double, P split, R surrender. A small letter is the play where the");
  print_line("first is not open: Dh doubles on two cards, and hits on more.\n");
}

void print_exceptions(const Chart& chart) {
  if (chart.exceptions.empty()) return;
  TextTable table("lllr");
  table.heading({"Exception", "Best", "Instead of", "Gain"});
  for (const ChartException& exception : chart.exceptions) {
    table.row(
        {fmt::format("{} against {}", to_string(exception.hand, ","), letter_of(exception.upcard)),
         {name_of(exception.best), style_of(exception.best)},
         name_of(exception.instead_of),
         fmt::format("{:.3f}%", 100 * exception.gain)});
  }
  table.print();
  print_line();
}

void print_csv_row(std::string_view kind, std::string_view hand, const auto& code_at) {
  std::string line = fmt::format("{},", kind);
  append_cell(line, hand, ',');
  for (std::size_t column = 0; column < kChartUpcards.size(); ++column)
    line += fmt::format(",{}", code_at(column));
  print_line(line);
}

void print_csv(const Chart& chart) {
  print_csv_row("kind", "hand",
                [](std::size_t column) { return letter_of(kChartUpcards[column]); });
  for (const ChartRow& row : chart.rows) {
    print_csv_row(name_of(row.kind), label_of(row), [&](std::size_t column) {
      const std::optional<Play> play = row.plays[column];
      return play ? code_of(*play) : "";
    });
  }
  for (const ChartException& exception : chart.exceptions) {
    print_csv_row("exception", to_string(exception.hand, ","), [&](std::size_t column) {
      return kChartUpcards[column] == exception.upcard ? std::string(1, letter_of(exception.best))
                                                       : "";
    });
  }
}

void run(const Arguments& arguments) {
  arguments.refuse_both("--csv", "--json");
  const Rules rules = blackjack_rules(arguments);
  const Shoe shoe = shoe_of(arguments, rules);
  const Chart made = chart(rules, shoe);
  if (arguments.json()) return print_line(report::to_json(rules, shoe, made));
  if (arguments.has("--csv")) {
    print_csv(made);
    return note("rules: " + describe(rules).name());
  }
  print_grid(made);
  print_exceptions(made);
  print_shoe_and_rules(shoe, rules);
}

}  // namespace

Command chart_command() {
  return {"chart", "The strategy table for these rules and this shoe",
          "faceup blackjack chart --rules european",
          shoe_options({{"--csv", "", "Print the table as CSV"}}), run};
}

}  // namespace faceup::cli
