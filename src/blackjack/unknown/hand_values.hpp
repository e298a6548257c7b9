#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "blackjack/unknown/stand_returns.hpp"
#include "faceup/blackjack/advise.hpp"

namespace faceup::blackjack {

/// The values of the open actions.
class Choices {
 public:
  void set(Action action, double value) {
    values_[static_cast<int>(action)] = value;
    open_ = open_.with(action);
  }
  [[nodiscard]] std::optional<double> operator[](Action action) const {
    return open_.has(action) ? std::optional(values_[static_cast<int>(action)]) : std::nullopt;
  }

  /// Adds another hand's values to these, that many times.
  void add(const Choices& other, double times);

  /// Values within rounding of each other tie, and the first in the order of Action wins. `scale`
  /// is the size of a whole bet among these values.
  [[nodiscard]] ActionValue best(double scale, ActionSet leaving_out = {}) const;

 private:
  std::array<double, kActions.size()> values_{};
  ActionSet open_;
};

/// The value of every hand against one start of the dealer's.
///
/// Every value here is weighted by the chance of dealing that hand in one given order. A hit is
/// then worth the plain sum of the hands that it leads to, with no division. Under `peek` the deals
/// with a dealer's natural count for nothing; `lost_to_peek` has them.
class HandValues {
 public:
  /// `shown` is the upcard, and the hole card if it was seen. `shoe` is without them. Only `from`
  /// and the hands that it can become get values. With `hole_among`, all chances are of deals with
  /// such a hole card. The rules must outlive this.
  HandValues(const Rules& rules, std::span<const Card> shown, const Shoe& shoe,
             HandId from = kEmptyHand, std::span<const Card> hole_among = {});

  [[nodiscard]] double chance(HandId id) const {
    return dealt(id) - products_[id] * chances_.followed_by(Held::in(id), dealer_->ruled_out());
  }
  [[nodiscard]] double chance_with_natural(HandId id) const {
    return products_[id] * chances_.followed_by(Held::in(id), dealer_->naturals());
  }
  [[nodiscard]] double lost_to_peek(HandId id) const {
    return peeks() ? chance_with_natural(id) : 0;
  }
  /// The chance that the hand gets to be played, which is what its values are weighted by.
  [[nodiscard]] double in_play(HandId id) const { return chance(id) - lost_to_peek(id); }

  /// What insuring a first hand adds where that is worth doing, and otherwise 0.
  [[nodiscard]] double insurance_gain(HandId id) const;

  /// `hand` is hand `id` as it was dealt, one of `hands` that the player has.
  [[nodiscard]] Choices choices(HandId id, Hand hand, int hands = 1) const;
  /// The same with the value of a split given, or left out.
  [[nodiscard]] Choices choices(HandId id, Hand hand, int hands, std::optional<double> split) const;

  /// The parts that other values are made from.
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] bool peeks() const { return rules_.hole_card == HoleCard::peek; }
  /// Whether a dealer's natural takes the first bet alone, whatever else is staked.
  [[nodiscard]] bool takes_one_bet() const { return peeks() || rules_.original_bets_only; }
  [[nodiscard]] Card upcard() const { return upcard_; }
  [[nodiscard]] const DealerDraws& dealer() const { return *dealer_; }
  [[nodiscard]] const Shoe& shoe() const { return shoe_; }
  [[nodiscard]] const Chances& chances() const { return chances_; }
  /// `chances().product` of the hand, or 0 if it cannot be dealt.
  [[nodiscard]] double product(HandId id) const { return products_[id]; }
  /// `chance`, whatever the hole card.
  [[nodiscard]] double dealt(HandId id) const {
    return products_[id] * chances_.factors[chances_.place_of(Held::in(id))];
  }

  /// The chance that a stake on the hand is at risk, before it is multiplied by `chances.product`.
  [[nodiscard]] double at_risk(const Chances& chances, HandId id) const;
  /// Like `find_stand_returns`, for Charlies too.
  void find_returns(std::span<StandingHands> lists) const;

  /// Standing, hitting and doubling, where open. With `takes_one_bet`, that bet is left out.
  [[nodiscard]] Choices draw_choices(HandId id, Hand hand, int hands) const;
  /// The best of those.
  [[nodiscard]] Action best_draw(HandId id, Hand hand, int hands) const {
    return draw_choices(id, hand, hands).best(dealt(id)).action;
  }
  /// The same by id, for three cards or more.
  [[nodiscard]] std::span<const Action> later_draws(int hands) const { return plays(hands).best; }

 private:
  struct Plays {
    /// What the best play gives back, the stake included, so that a bust is simply 0.
    ByHand returns;
    std::vector<Action> best = std::vector<Action>(kHands, Action::stand);
  };

  [[nodiscard]] const Plays& plays(int hands) const {
    return hands > 1 && split_plays_ ? *split_plays_ : plays_;
  }
  /// `ids` is as `hands_from` gives it.
  void find_products(std::span<const HandId> ids);
  /// The hands that it can become must have theirs.
  void find_play(HandId id, bool may_double, Plays& plays) const;

  const Rules& rules_;
  std::shared_ptr<const DealerDraws> dealer_;
  Shoe shoe_;
  Chances chances_;
  Card upcard_;
  ByHand products_;
  /// What standing gives back, the stake included.
  ByHand standing_;
  Plays plays_;
  /// Where they differ: only an unsplit hand may double after a hit.
  std::optional<Plays> split_plays_;
};

/// Early surrender, weighted like a first hand's other values. It also escapes the naturals that
/// they lose to, and forgoes their insurance.
constexpr double early_surrender_value(double chance, double lost_to_peek, double insurance_gain) {
  return lost_to_peek - chance / 2 - insurance_gain;
}

constexpr double as_double(Money amount) { return static_cast<double>(amount.hundredths()) / 100; }

/// Per unit of its own stake, which is half the bet: it pays 2 to 1.
constexpr double insurance_value(double chance_of_natural) { return 3 * chance_of_natural - 1; }

/// Whether a round of up to that many hands is sure not to use up the shoe.
bool round_fits(const Rules& rules, const Shoe& shoe, int hands);
/// Throws InputError unless it is.
void check_round_fits(const Rules& rules, const Shoe& shoe, int hands);

/// Ties are told from differences by this share of the bet.
inline constexpr double kRounding = 1e-13;

}  // namespace faceup::blackjack
