#include "command.hpp"
#include "core/words.hpp"
#include "faceup/report/unknown_order.hpp"
#include "io/columns.hpp"
#include "io/output.hpp"
#include "rules_view.hpp"

namespace faceup::cli::blackjack_edge {

using namespace blackjack;

void show(const Request& request, const Context& context) {
  const auto [counted, value, removal] = api::blackjack_edge::answer(request, context);
  print_text(capitalised(report::edge_in_words(value)) + (value != 0 ? " of each bet." : "."),
             Style::bold);
  if (removal) {
    Columns columns("lr");
    columns.heading({"Card removed", "Change in value"});
    for (const Card card : kValues) {
      const std::optional<double> effect = (*removal)[index_of(card)];
      columns.row(
          {to_string({&card, 1}), effect ? formatted("{:+.4f}%", 100 * *effect) : "none left"});
    }
    print_line();
    columns.print();
    print_line();
  }
  print_shoe_and_rules(counted);
}

}  // namespace faceup::cli::blackjack_edge
