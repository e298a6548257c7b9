#pragma once

#include <string>

#include "faceup/blackjack/plan.hpp"
#include "io/text_table.hpp"

namespace faceup::cli {

/// Rounds as a table that one could play from, with a row for each hand.
class RoundTable {
 public:
  /// `last_heading` names the column of remarks.
  explicit RoundTable(std::string_view last_heading = "");

  void add(const blackjack::PlayedRound& round, const TextTable::Cell& remark);
  void print() { table_.print(); }

 private:
  TextTable table_;
  std::size_t number_ = 0;
};

/// "+137.5", "0", "-5".
std::string with_sign(Money amount);

void print_plan(const blackjack::Plan& plan);

}  // namespace faceup::cli
