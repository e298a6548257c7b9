#include "faceup/blackjack/table.hpp"

#include <fmt/format.h>

#include "blackjack/known/outlook.hpp"
#include "blackjack/known/sweep.hpp"
#include "faceup/words.hpp"

namespace faceup::blackjack {

void validate(Bets bets, std::size_t cards) {
  if (bets.min < 0 || bets.max > kMaxBet) {
    throw InputError("a bet must be from 0 to " + with_commas(kMaxBet));
  }
  if (bets.min > bets.max) {
    throw InputError(
        fmt::format("the minimum bet {} is above the maximum bet {}", bets.min, bets.max));
  }
  std::int64_t product = 0;
  if (__builtin_mul_overflow(cards, bets.max, &product) || product > kMaxCardsTimesBet) {
    throw InputError(fmt::format(
        "{} at a bet of {} could overflow the profit: cards times the maximum bet is limited to {}",
        counted(cards, "card"), with_commas(bets.max), with_commas(kMaxCardsTimesBet)));
  }
}

void validate(const Table& table, std::size_t cards) {
  validate(table.rules);
  validate(table.bets, cards);
  if (table.bankroll &&
      (*table.bankroll < Money() || *table.bankroll > Money::whole(kMaxCardsTimesBet))) {
    throw InputError("a bankroll must be from 0 to " + with_commas(kMaxCardsTimesBet));
  }
}

Money best_profit(const Table& table, std::span<const Card> shoe) {
  validate(table, shoe.size());
  if (table.bankroll) return Outlook(table, shoe).best_final({});
  return Sweep(table.rules).best_profit(table.bets, shoe, table.cut);
}

}  // namespace faceup::blackjack
