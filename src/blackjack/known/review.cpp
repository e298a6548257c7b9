#include "faceup/blackjack/review.hpp"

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

  /// Plays the choices that are written, and stops there.
  Recorder begin(const WrittenRound& written) {
    ++number_;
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
      recorder.play(action);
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
  /// An offer that is not taken is not written down.
  static void decline_offers(Recorder& recorder, Action next) {
    while (recorder.round().choices().has(Action::decline) &&
           !recorder.round().choices().has(next)) {
      recorder.play(Action::decline);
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
  return result;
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
