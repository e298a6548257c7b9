#include "faceup/blackjack/fair_review.hpp"

#include <algorithm>

#include "blackjack/known/replay.hpp"
#include "blackjack/unknown/valuation.hpp"
#include "core/pieces.hpp"
#include "core/words.hpp"
#include "faceup/blackjack/edge.hpp"

namespace faceup::blackjack {
namespace {

/// A round as it was dealt and played.
struct ReplayedRound {
  Round dealt;
  std::vector<Action> actions;
  Shoe shoe;
};

/// The values of what is open in `round`, per unit bet, unless the cards could run out. `shoe` is
/// as it was before the deal.
std::optional<Choices> values_at(const Round& round, const Shoe& shoe) {
  const int hands = static_cast<int>(round.spots().size());
  const Round::Spot& spot = round.spots()[round.active()];
  const Card upcard = round.upcard();
  Shoe rest = shoe.without(upcard);
  for (const Round::Spot& other : round.spots()) {
    if (&other != &spot) rest = rest.without(round.cards_of(other));
  }
  const Rules& rules = round.rules();
  const bool may_split = open_actions(rules, spot.hand, hands).has(Action::split);
  const Counts up = all_hands()[id_of({&upcard, 1})].counts;
  const int more_hands = may_split ? rules.split_hands - hands : 0;
  const HandId id = id_of(round.cards_of(spot));

  Choices values;
  if (round.choices().has(Action::insure)) {
    const Shoe unseen = rest.without(round.cards_of(spot));
    values.set(Action::insure,
               insurance_value(1.0 * unseen.count(Card::ten) / std::max(1, unseen.size())) / 2);
    values.set(Action::decline, 0);
    return values;
  }
  if (!round_fits(rules, with_cards(rest, up), 1 + more_hands)) return std::nullopt;
  const HandValues all(rules, {&upcard, 1}, rest, may_split ? all_hands()[id].parent : id);
  const Valuation valuation(all, id, spot.hand, hands);
  if (round.choices().has(Action::decline)) {
    values.set(Action::surrender, -0.5);
    values.set(Action::decline,
               valuation.before_offers(ActionSet().with(Action::surrender)) / valuation.chance);
    return values;
  }
  for (const Action action : kActions) {
    if (const auto value = valuation.choices[action]; value && round.choices().has(action))
      values.set(action, *value / valuation.in_play);
  }
  return values;
}

/// The parts of a FairRound that take work.
struct JudgedRound {
  auto parts() { return std::tie(choices, expected); }

  std::vector<FairChoice> choices;
  std::optional<double> expected;
};

JudgedRound judge(ReplayedRound taken, const PlayedRound& played) {
  const auto bet = static_cast<double>(played.bet);
  Round& round = taken.dealt;
  const Rules& rules = round.rules();
  JudgedRound into;
  if (!played.is_void && round_fits(rules, taken.shoe, rules.split_hands))
    into.expected = bet * edge(rules, taken.shoe);
  for (const Action action : taken.actions) {
    FairChoice& choice = into.choices.emplace_back(FairChoice{action, round.active(), {}, action});
    if (const std::optional<Choices> values = values_at(round, taken.shoe)) {
      const auto [best, value] = values->best(1);
      const double lost = value - (*values)[action].value_or(value);
      if (lost > kRounding) choice.best = best;
      choice.cost = lost > kRounding ? bet * lost : 0;
    }
    round.play(action);
  }
  return into;
}

}  // namespace

std::optional<double> FairRound::luck() const {
  return expected ? std::optional(as_double(played.profit) + cost - *expected) : std::nullopt;
}

bool FairRound::is_judged() const {
  return std::ranges::all_of(choices, [](const FairChoice& each) { return each.cost.has_value(); });
}

std::string FairRound::verdict() const {
  std::vector<std::string> said;
  for (const FairChoice& choice : choices) {
    const auto words = [&](Action action, Action other) {
      if (action != Action::decline) return std::string(name_of(action));
      return std::string(other == Action::insure ? "no insurance" : "play on");
    };
    if (choice.best != choice.made) {
      said.push_back(formatted("{}, not {} ({:.2f})", words(choice.best, choice.made),
                               words(choice.made, choice.best), choice.cost.value_or(0)));
    }
  }
  if (!is_judged()) said.emplace_back("too few cards left to judge");
  return joined(said, "; ");
}

std::vector<std::string> FairReview::remarks() const {
  std::vector<std::string> said;
  const auto unjudged = summed(rounds, [](const FairRound& round) {
    return std::ranges::count(round.choices, std::optional<double>(), &FairChoice::cost);
  });
  if (unjudged > 0) {
    said.push_back(formatted("The mistakes leave out {}, made with too few cards left to judge.",
                             counted(unjudged, "choice")));
  }
  if (const auto late = std::ranges::count(rounds, std::optional<double>(), &FairRound::expected)) {
    said.push_back(
        formatted("The luck and the bets' worth leave out {} near the end, in which the cards "
                  "could run out. Before mistakes, the profit there was {:+.2f}.",
                  counted(late, "round"), unvalued));
  }
  return said;
}

std::optional<Shoe> likely_shoe(const Rules& rules, std::span<const Card> order) {
  const auto if_holding = [&](int decks) -> std::optional<Shoe> {
    const Shoe shoe = Shoe::of_decks(decks);
    const auto suffices = [&](Card card) {
      return std::ranges::count(order, value_of(card), value_of) <= shoe.count(card);
    };
    return std::ranges::all_of(kValues, suffices) ? std::optional(shoe) : std::nullopt;
  };
  const std::size_t whole = order.size() / 52;
  if (whole > 0 && whole <= kMaxFairDecks && order.size() % 52 == 0) {
    if (const std::optional<Shoe> shoe = if_holding(static_cast<int>(whole))) return shoe;
  }
  return if_holding(rules.decks);
}

FairReview fair_review(const Table& table, const Shoe& shoe, std::span<const Card> order,
                       const Line& line, const Context& context) {
  if (line.size() > kMaxFairRounds) {
    throw InputError(formatted("found {}, but a fair review takes at most {}",
                               counted(line.size(), "round"), with_commas(kMaxFairRounds)));
  }
  Replay replay(table, order);
  FairReview result;
  std::vector<ReplayedRound> taken;
  Shoe left = shoe;
  for (const WrittenRound& written : line) {
    const Checkpoint point = replay.point();
    const PlayedRound& played = result.rounds.emplace_back().played = replay.play(written);
    taken.push_back({deal_round(table, order, point, written.bet),
                     {replay.taken().begin(), replay.taken().end()},
                     left});
    left = left.without(order.subspan(played.first_card, played.cards_used));
  }
  std::vector<JudgedRound> judged = all_pieces(taken.size(), context, [&](std::size_t at) {
    return judge(taken[at], result.rounds[at].played);
  });

  result.profit = replay.point().profit;
  for (std::size_t at = 0; at < judged.size(); ++at) {
    FairRound& round = result.rounds[at];
    round.choices = std::move(judged[at].choices);
    round.expected = judged[at].expected;
    for (const FairChoice& choice : round.choices) round.cost += choice.cost.value_or(0);
    result.expected += round.expected.value_or(0);
    result.mistakes += round.cost;
    result.luck += round.luck().value_or(0);
    if (!round.expected) result.unvalued += as_double(round.played.profit) + round.cost;
  }
  return result;
}

}  // namespace faceup::blackjack
