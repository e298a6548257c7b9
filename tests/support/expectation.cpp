#include "support/expectation.hpp"

#include <algorithm>

namespace faceup::test {

using namespace blackjack;

double Expectation::of_round() { return value({{{}, 1}}, {}); }

Round Expectation::replay(const World& world, const Actions& actions) const {
  Round round(rules_, world.cards);
  for (const Action action : actions) round.play(action);
  return round;
}

Expectation::Worlds Expectation::with_card(const Worlds& worlds, Card card) const {
  Worlds next;
  for (World world : worlds) {
    const Shoe left = shoe_.without(world.cards);
    if (left.count(card) == 0) continue;
    world.chance *= static_cast<double>(left.count(card)) / left.size();
    world.cards.push_back(card);
    next.push_back(world);
  }
  return next;
}

// A round that is void here is one that wants its next card.
double Expectation::value(const Worlds& worlds, const Actions& actions) {
  double sum = 0;
  Worlds choosing;
  Worlds drawing;
  for (const World& world : worlds) {
    const Round round = replay(world, actions);
    if (!round.over() || round.is_void()) {
      (round.over() ? drawing : choosing).push_back(world);
    } else {
      sum += world.chance * static_cast<double>(round.profit_per_unit().hundredths()) / 100;
    }
  }
  if (!choosing.empty()) sum += choose(choosing, actions);
  if (drawing.empty()) return sum;

  const bool hidden = rules_.hole_card == HoleCard::peek && drawing.front().cards.size() == 3;
  Worlds unseen;
  for (const Card card : kValues) {
    const Worlds next = with_card(drawing, card);
    if (hidden) {
      unseen.insert(unseen.end(), next.begin(), next.end());
    } else if (!next.empty()) {
      sum += value(next, actions);
    }
  }
  return hidden ? sum + value(unseen, actions) : sum;
}

double Expectation::choose(const Worlds& worlds, const Actions& actions) {
  const Round round = replay(worlds.front(), actions);
  ActionSet open = round.choices();
  if (round.spots().size() > 1)
    open = ActionSet().with(open.has(Action::split) ? Action::split : unsplit_action(round));
  double best = -1e9;
  for (const Action action : kActions) {
    if (!open.has(action)) continue;
    Actions next = actions;
    next.push_back(action);
    best = std::max(best, value(worlds, next));
  }
  return best;
}

Action Expectation::unsplit_action(const Round& round) {
  if (!round.choices().has(Action::hit)) return Action::stand;
  std::vector<Card> dealt = round.cards_of(round.spots()[round.active()]);
  dealt.insert(dealt.begin() + 1, round.upcard());
  const bool may_double = round.choices().has(Action::double_down);
  const auto [known, is_new] = strategy_.try_emplace({dealt, may_double}, Action::stand);
  if (!is_new) return known->second;

  Rules plain = rules_;
  plain.split_hands = 1;
  plain.insurance = false;
  plain.surrender = Surrender::none;
  Expectation unsplit(plain, shoe_);
  Worlds worlds = {{{}, 1}};
  for (const Card card : std::span(dealt).first(3)) worlds = unsplit.with_card(worlds, card);
  if (plain.hole_card == HoleCard::peek) {
    Worlds holes;
    for (const Card card : kValues)
      std::ranges::copy(unsplit.with_card(worlds, card), std::back_inserter(holes));
    std::erase_if(holes, [&](const World& world) { return unsplit.replay(world, {}).over(); });
    worlds = holes;
  }
  for (const Card card : std::span(dealt).subspan(3)) worlds = unsplit.with_card(worlds, card);

  double best = -1e9;
  for (const Action action : {Action::stand, Action::hit, Action::double_down}) {
    if (action == Action::double_down && !may_double) break;
    Actions actions(dealt.size() - 3, Action::hit);
    actions.push_back(action);
    const double worth = unsplit.value(worlds, actions);
    if (worth > best + 1e-17) std::tie(best, known->second) = std::pair(worth, action);
  }
  return known->second;
}

}  // namespace faceup::test
