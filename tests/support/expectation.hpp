#pragma once

#include <map>
#include <vector>

#include "faceup/blackjack/round.hpp"
#include "faceup/blackjack/shoe.hpp"

namespace faceup::test {

/// The value of a round by dealing real cards, in every order, through Round. The player sees every
/// card but the hole card. Split hands play as the same cards do best unsplit, and split again.
class Expectation {
 public:
  Expectation(const blackjack::Rules& rules, const blackjack::Shoe& shoe)
      : rules_(rules), shoe_(shoe) {}

  [[nodiscard]] double of_round();

 private:
  /// The cards dealt so far, one list for each hole card that is still possible, with their
  /// chances.
  struct World {
    std::vector<blackjack::Card> cards;
    double chance;
  };
  using Worlds = std::vector<World>;
  using Actions = std::vector<blackjack::Action>;

  [[nodiscard]] blackjack::Round replay(const World& world, const Actions& actions) const;
  [[nodiscard]] Worlds with_card(const Worlds& worlds, blackjack::Card card) const;
  double value(const Worlds& worlds, const Actions& actions);
  double choose(const Worlds& worlds, const Actions& actions);
  blackjack::Action unsplit_action(const blackjack::Round& round);

  blackjack::Rules rules_;
  blackjack::Shoe shoe_;
  std::map<std::pair<std::vector<blackjack::Card>, bool>, blackjack::Action> strategy_;
};

}  // namespace faceup::test
