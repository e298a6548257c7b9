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

template <class Visit>
void Outlook::each_way(Seat seat, const Visit& visit) {
  if (!open_bets(table_, shoe_, seat)) return;
  const bool stakes_matter = top_bet(table_, seat, kMaxHalfBets) < table_.bets.max;
  search_.run(
      deal_round(table_, shoe_, seat, table_.bets.min), stakes_matter, [&](const Round& round) {
        const bool gains = round.profit_per_unit() > Money();
        return visit(round,
                     gains ? top_bet(table_, seat, round.half_bets_staked()) : table_.bets.min);
      });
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
    each_way(seat, [&](const Round& round, std::int64_t bet) {
      const Seat next = seat.after(round, bet);
      richest_.resize(std::max(richest_.size(), next.next_card - origin_ + 1));
      std::optional<Money>& best = richest_[next.next_card - origin_].profit;
      best = std::max(best.value_or(next.profit), next.profit);
      return true;
    });
  }
}

void Outlook::mark_best_lines() {
  for (std::size_t at = richest_.size(); at-- > 0;) {
    Richest& here = richest_[at];
    if (!here.profit) continue;
    const Seat seat = {origin_ + at, *here.profit};
    here.on_best_line = seat.profit == final_;
    if (here.on_best_line) continue;
    each_way(seat, [&](const Round& round, std::int64_t bet) {
      here.on_best_line = known_final(seat.after(round, bet)) == final_;
      return !here.on_best_line;
    });
  }
}

std::optional<PlayedRound> Outlook::best_round(Seat seat) {
  const Money goal = best_final(seat);
  const bool may_leave = table_.rules.may_leave || table_.bankroll;
  if (!open_bets(table_, shoe_, seat) || (may_leave && goal == seat.profit)) return std::nullopt;

  std::int64_t best_bet = 0;
  const auto misses = [&](const Round& round, std::int64_t bet) {
    best_bet = bet;
    return known_final(seat.after(round, bet)) != goal;
  };
  each_way(seat, misses);
  const Round dealt = deal_round(table_, shoe_, seat, best_bet);
  // A larger bet covers less, which can turn a choice into a forced stand that is not written.
  if (table_.bankroll) {
    search_.run(dealt, true, [&](const Round& round) { return misses(round, best_bet); });
  }

  Recorder recorder(dealt);
  for (const Action action : search_.path()) recorder.play(action);
  PlayedRound played = recorder.record(seat, best_bet);
  played.lost_on_purpose = recorder.round().profit_per_unit() < Money() && could_avoid_loss(seat);
  return played;
}

bool Outlook::could_avoid_loss(Seat seat) {
  bool could = false;
  each_way(seat, [&](const Round& round, std::int64_t) {
    could = !round.is_void() && round.profit_per_unit() >= Money();
    return !could;
  });
  return could;
}

}  // namespace faceup::blackjack
