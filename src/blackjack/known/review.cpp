#include "faceup/blackjack/review.hpp"

#include <map>

#include "blackjack/known/outlook.hpp"
#include "blackjack/known/recorder.hpp"
#include "core/words.hpp"

namespace faceup::blackjack {
namespace {

/// Plays a line's rounds one after another, refusing what is illegal.
class Replay {
 public:
  Replay(const Table& table, std::span<const Card> order) : table_(table), order_(order) {
    validate_for_rounds(table, order.size());
  }

  [[nodiscard]] Checkpoint point() const { return point_; }

  /// The latest round's actions, with the offers that it declined.
  [[nodiscard]] std::span<const Action> taken() const { return taken_; }

  /// Plays the choices that are written, and stops there.
  Recorder begin(const WrittenRound& written) {
    ++number_;
    taken_.clear();
    check_bet(written);
    Recorder recorder(deal_round(table_, order_, point_, written.bet));
    for (const auto& [action, column] : written.choices) {
      const Round asked = recorder.round();
      decline_offers(recorder, action);
      if (!recorder.round().choices().has(action)) {
        refuse({written.position.line, column},
               formatted("found {} ({}), but {}", letter_of(action), name_of(action),
                         legal_choices(asked)));
      }
      take(recorder, action);
    }
    return recorder;
  }

  PlayedRound play(const WrittenRound& written) {
    Recorder recorder = begin(written);
    const Round asked = recorder.round();
    decline_offers(recorder, Action::stand);
    if (!recorder.round().over()) {
      refuse(written.position, "the round is not finished: " + legal_choices(asked));
    }
    PlayedRound played = recorder.record(point_, written.bet);
    point_ = point_.after(recorder.round(), written.bet);
    return played;
  }

 private:
  void take(Recorder& recorder, Action action) {
    taken_.push_back(action);
    recorder.play(action);
  }

  /// An offer that is not taken is not written down.
  void decline_offers(Recorder& recorder, Action next) {
    while (recorder.round().choices().has(Action::decline) &&
           !recorder.round().choices().has(next)) {
      take(recorder, Action::decline);
    }
  }

  static std::string legal_choices(Round round) {
    const std::string situation =
        formatted("{} against {}", to_string(round.cards_of(round.spots()[round.active()]), " "),
                  round.dealer().size() > 0 ? letter_of(round.upcard()) : '-');
    std::vector<std::string> choices;
    while (true) {
      for (const Action action : kActions) {
        if (action == Action::decline || !round.choices().has(action)) continue;
        choices.push_back(formatted("{} ({})", letter_of(action), name_of(action)));
      }
      if (!round.choices().has(Action::decline)) break;
      round.play(Action::decline);
    }
    if (round.over()) {
      if (round.is_void() && choices.empty()) return "the cards have run out, so no choice is left";
      if (choices.empty())
        return formatted("the round is over at {}, so no choice is left", situation);
      choices.emplace_back("nothing");
    }
    const std::vector<std::string_view> words(choices.begin(), choices.end());
    return formatted("with {} the choices are {}", situation, one_of(words));
  }

  void check_bet(const WrittenRound& written) const {
    const std::optional<Bets> open = open_bets(table_, order_, point_);
    const std::size_t left = order_.size() - point_.next_card;
    if (!open && left <= table_.cut) {
      refuse(written.position, left == 0 ? "the shoe has no cards left"
                                         : formatted("no round starts with {} left and a cut of {}",
                                                     counted(left, "card"), table_.cut));
    } else if (!open) {
      refuse(written.position,
             formatted("what is left of the bankroll does not cover the minimum bet of {}",
                       table_.bets.min));
    } else if (written.bet < open->min || written.bet > open->max) {
      refuse(
          written.position,
          formatted("found a bet of {}, expected {} to {}{}", written.bet, open->min, open->max,
                    open->max < table_.bets.max ? ", which is all that the bankroll covers" : ""));
    }
  }

  [[noreturn]] void refuse(Position position, const std::string& reason) const {
    throw InputError(formatted("round {}: {}", number_, reason), position);
  }

  const Table& table_;
  std::span<const Card> order_;
  Checkpoint point_;
  std::size_t number_ = 0;
  std::vector<Action> taken_;
};

/// Finds what each choice of a round put out of reach.
class Appraiser {
 public:
  Appraiser(const Table& table, std::span<const Card> order, const Context& context)
      : table_(table), order_(order), outlook_(table, order, context) {}

  std::vector<CostedChoice> costs(Checkpoint point, std::int64_t bet,
                                  std::span<const Action> taken) {
    point_ = point;
    bet_ = bet;
    const Money at_start = outlook_.best_final(point);
    const std::optional<PlayedRound> best = outlook_.best_round(point);
    Round round = deal_round(table_, order_, point, bet);
    Money in_reach = best_final(round, at_start);
    std::vector<CostedChoice> choices = {{bet, 0, at_start - in_reach, {}}};
    if (best && in_reach < at_start) choices.back().better = best->bet;

    for (const Action action : taken) {
      const Money left = best_final(after(round, action), in_reach);
      choices.push_back({action, round.active(), in_reach - left, {}});
      if (left < in_reach) choices.back().better = action_that_keeps(round, in_reach);
      round.play(action);
      in_reach = left;
    }
    return choices;
  }

 private:
  static Round after(Round round, Action action) {
    round.play(action);
    return round;
  }

  Action action_that_keeps(const Round& round, Money in_reach) {
    ActionSet left = round.choices();
    while (left.is_choice() && best_final(after(round, left.first()), in_reach) < in_reach)
      left = left.without(left.first());
    return left.first();
  }

  /// The best final profit from partway through the round. It is known to be `at_most`.
  Money best_final(const Round& round, Money at_most) {
    // More money is never worse, so only the richest way to each next card counts.
    std::map<std::size_t, Money> richest;
    search_.each(round, table_.bankroll.has_value(), [&](const Round& finished) {
      const Checkpoint next = point_.after(finished, bet_);
      Money& most = richest.try_emplace(next.next_card, next.profit).first->second;
      most = std::max(most, next.profit);
    });
    std::vector<Money> finals;
    for (const auto& [next_card, profit] : richest) {
      finals.push_back(outlook_.best_final({next_card, profit}));
      if (finals.back() == at_most) break;
    }
    return std::ranges::max(finals);
  }

  const Table& table_;
  std::span<const Card> order_;
  Outlook outlook_;
  RoundSearch search_;
  Checkpoint point_;
  std::int64_t bet_ = 0;
};

}  // namespace

Review review(const Table& table, std::span<const Card> order, const Line& line,
              const Context& context) {
  Replay replay(table, order);
  Review result;
  result.rounds.reserve(std::min(line.size(), order.size()));
  for (const WrittenRound& written : line) result.rounds.push_back({replay.play(written), {}, {}});

  Outlook outlook(table, order, context);
  result.best_profit = outlook.best_final({});
  Checkpoint point;
  Money in_reach = result.best_profit;
  for (auto& [played, cost, better] : result.rounds) {
    const Checkpoint next = {played.first_card + played.cards_used, played.running_profit};
    // Asked first, because looking from the next checkpoint may replace the search from this one.
    if (!outlook.keeps_best(point, next)) better = outlook.best_round(point);
    cost = in_reach - outlook.best_final(next);
    in_reach = in_reach - cost;
    point = next;
    context.check_cancelled();
  }
  result.profit = point.profit;
  result.unplayed = in_reach - point.profit;
  result.next_bets = open_bets(table, order, point);
  result.may_leave = table.rules.may_leave || table.bankroll;
  return result;
}

std::vector<std::vector<CostedChoice>> costs_by_choice(const Table& table,
                                                       std::span<const Card> order,
                                                       const Line& line, LastRound last,
                                                       const Context& context) {
  Replay replay(table, order);
  Appraiser appraiser(table, order, context);
  std::vector<std::vector<CostedChoice>> rounds;
  for (const WrittenRound& written : line) {
    const Checkpoint point = replay.point();
    if (last == LastRound::in_play && &written == &line.back()) {
      replay.begin(written);
    } else {
      replay.play(written);
    }
    rounds.push_back(appraiser.costs(point, written.bet, replay.taken()));
    context.check_cancelled();
  }
  return rounds;
}

RoundInPlay round_in_play(const Table& table, std::span<const Card> order, const Line& line) {
  if (line.empty()) throw InputError("the line has no round");
  Replay replay(table, order);
  for (const WrittenRound& written : std::span(line).first(line.size() - 1)) replay.play(written);
  const Recorder recorder = replay.begin(line.back());
  return {recorder.record(replay.point(), line.back().bet), recorder.round().choices(),
          recorder.round().active()};
}

}  // namespace faceup::blackjack
