#include "blackjack/known/outlook.hpp"

#include <algorithm>
#include <numeric>

#include "blackjack/known/recorder.hpp"
#include "blackjack/known/sweep.hpp"

namespace faceup::blackjack {

Outlook::Outlook(const Table& table, std::span<const Card> shoe)
    : table_(table), shoe_(shoe), unlimited_(shoe.size() + 1) {
  Rules rules = table.rules;
  rules.may_leave |= table.bankroll.has_value();
  Sweep(rules).best_profit(table.bets, shoe, table.cut, unlimited_);
  if (table.bankroll) {
    peak_.resize(unlimited_.size());
    std::partial_sum(unlimited_.rbegin(), unlimited_.rend(), peak_.rbegin(), std::ranges::max);
  }
}

bool Outlook::stakes_matter(Seat seat) const {
  return top_bet(table_, seat, kMaxHalfBets) < table_.bets.max;
}

std::int64_t Outlook::best_bet(Seat seat, const Round& round) const {
  return round.profit_per_unit() > Money() ? top_bet(table_, seat, round.half_bets_staked())
                                           : table_.bets.min;
}

template <class Test>
bool Outlook::find_way(Seat seat, const Test& test) {
  return open_bets(table_, shoe_, seat) &&
         search_.find(deal_round(table_, shoe_, seat, table_.bets.min), stakes_matter(seat), test);
}

std::optional<Money> Outlook::unlimited_final(Seat seat) const {
  const Money ahead = unlimited_[seat.next_card];
  if (table_.bankroll && ahead > Money()) {
    // The best line never dips by more than the peak ahead exceeds what is left to win.
    const Seat poorest = {seat.next_card, seat.profit - (peak_[seat.next_card] - ahead)};
    if (top_bet(table_, poorest, kMaxHalfBets) < table_.bets.max) return std::nullopt;
  }
  return seat.profit + ahead;
}

std::optional<Money> Outlook::known_final(Seat seat) const {
  if (const std::optional<Money> known = unlimited_final(seat)) return known;
  const std::size_t at = seat.next_card - origin_;
  if (at < richest_.size() && richest_[at].on_best_line && richest_[at].profit == seat.profit) {
    return final_;
  }
  return std::nullopt;
}

Money Outlook::best_final(Seat seat) {
  if (const std::optional<Money> known = known_final(seat)) return *known;
  search_forward(seat);
  mark_best_lines();
  return final_;
}

void Outlook::search_forward(Seat from) {
  origin_ = from.next_card;
  richest_.assign(1, {from.profit});
  final_ = from.profit;
  for (std::size_t at = 0; at < richest_.size(); ++at) {
    const std::optional<Money> profit = richest_[at].profit;
    if (!profit) continue;
    const Seat seat = {origin_ + at, *profit};
    const std::optional<Money> known = unlimited_final(seat);
    final_ = std::max(final_, known.value_or(seat.profit));
    if (known || seat.profit + unlimited_[seat.next_card] < final_) {
      richest_[at].profit.reset();
      continue;
    }
    if (!open_bets(table_, shoe_, seat)) continue;
    search_.each(deal_round(table_, shoe_, seat, table_.bets.min), stakes_matter(seat),
                 [&](const Round& round) {
                   const Seat next = seat.after(round, best_bet(seat, round));
                   richest_.resize(std::max(richest_.size(), next.next_card - origin_ + 1));
                   std::optional<Money>& best = richest_[next.next_card - origin_].profit;
                   best = std::max(best.value_or(next.profit), next.profit);
                 });
  }
}

void Outlook::mark_best_lines() {
  for (std::size_t at = richest_.size(); at-- > 0;) {
    Richest& here = richest_[at];
    if (!here.profit) continue;
    const Seat seat = {origin_ + at, *here.profit};
    here.on_best_line = seat.profit == final_ || find_way(seat, [&](const Round& round) {
                          return known_final(seat.after(round, best_bet(seat, round))) == final_;
                        });
  }
}

std::optional<PlayedRound> Outlook::best_round(Seat seat) {
  const Money goal = best_final(seat);
  const bool may_leave = table_.rules.may_leave || table_.bankroll;
  if (!open_bets(table_, shoe_, seat) || (may_leave && goal == seat.profit)) return std::nullopt;

  std::int64_t bet = 0;
  const auto reaches_goal = [&](const Round& round) {
    return known_final(seat.after(round, bet)) == goal;
  };
  find_way(seat, [&](const Round& round) {
    bet = best_bet(seat, round);
    return reaches_goal(round);
  });
  const Round dealt = deal_round(table_, shoe_, seat, bet);
  // A larger bet covers less, which can turn a choice into a forced stand that is not written.
  if (stakes_matter(seat)) search_.find(dealt, true, reaches_goal);

  Recorder recorder(dealt);
  for (const Action action : search_.path()) recorder.play(action);
  PlayedRound played = recorder.record(seat, bet);
  const auto avoids_loss = [](const Round& round) {
    return !round.is_void() && round.profit_per_unit() >= Money();
  };
  played.lost_on_purpose =
      recorder.round().profit_per_unit() < Money() && find_way(seat, avoids_loss);
  return played;
}

}  // namespace faceup::blackjack
