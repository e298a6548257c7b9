#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "faceup/blackjack/hand_rules.hpp"
#include "faceup/money.hpp"

namespace faceup::blackjack {

/// No round takes more: four hands of 22 cards and a dealer's hand.
inline constexpr int kMaxRoundCards = 112;
/// The most that a round can stake, in half bets: four doubled hands and insurance.
inline constexpr int kMaxHalfBets = 4 * kMaxSplitHands + 1;

/// One round, dealt from the top of a shoe: the one statement of the order of play.
///
///     Round round(rules, shoe);
///     while (!round.over()) round.play(pick(round.choices()));
///     Money profit = round.profit_per_unit() * bet;
///
/// A Round is small and cheap to copy, so a search branches by copying it. It is all inline for the
/// same reason. The rules must be valid, and they and the shoe must outlive it.
class Round {
 public:
  /// One of the player's hands.
  struct Spot {
    Hand hand;
    bool doubled = false;
    /// Places in the shoe: of the first two cards, and of the third, which the rest follow.
    std::array<std::uint8_t, 3> places{};
  };

  /// `cover` is how many half bets the player can stake in all. Dearer actions are not offered.
  Round(const Rules& rules, std::span<const Card> order, int cover = kMaxHalfBets)
      : rules_(&rules),
        order_(order.data()),
        cards_(static_cast<std::uint8_t>(std::min<std::size_t>(order.size(), kMaxRoundCards))),
        cover_(static_cast<std::uint8_t>(std::min(cover, kMaxHalfBets))) {
    if (!draw(spots_[0]) || !draw_for_dealer() || !draw(spots_[0])) return;
    if (rules.hole_card == HoleCard::peek && !draw_for_dealer()) return;
    offer_early_surrender();
  }

  [[nodiscard]] bool over() const { return choices_.empty(); }
  /// At least two actions, until the round is over: what is forced happens by itself.
  [[nodiscard]] ActionSet choices() const { return choices_; }

  /// The action must be among `choices()`.
  void play(Action action) {
    const bool was_insurance = choices_.has(Action::insure);
    choices_ = {};
    switch (action) {
      case Action::stand:
        return next_hand();
      case Action::hit:
        if (draw(spots_[active_])) ask();
        return;
      case Action::double_down:
        spots_[active_].doubled = true;
        half_bets_ += 2;
        if (draw(spots_[active_])) next_hand();
        return;
      case Action::split:
        return split();
      case Action::surrender:
        surrendered_ = true;
        return;
      case Action::insure:
        insured_ = true;
        half_bets_ += 1;
        return peek();
      case Action::decline:
        if (was_insurance) return peek();
        return offer_insurance();
    }
  }

  /// What the finished round pays on a bet of 1.
  [[nodiscard]] Money profit_per_unit() const {
    if (void_) return {};
    Money profit = insurance_per_unit();
    if (surrendered_) return profit - kHalf;
    const int dealer = dealer_strength(*rules_, dealer_);
    for (int spot = 0; spot < hands_; ++spot) profit += payout(spot, dealer);
    return profit;
  }

  /// The part of that which is insurance.
  [[nodiscard]] Money insurance_per_unit() const {
    if (!insured_ || void_) return {};
    return is_natural(*rules_, dealer_) ? kHalf * 2 : -kHalf;
  }

  /// What one finished hand pays on a bet of 1, against a dealer of that strength.
  [[nodiscard]] Money payout(int spot, int dealer) const {
    const int player = player_strength(*rules_, spots_[spot].hand, hands_);
    const int result = showdown(player, dealer);
    if (player == kNatural && result > 0) return rules_->natural_pays.value_or(Money());
    return Money::whole(spots_[spot].doubled ? 2 * result : result);
  }

  /// Whether a card was needed and none was left.
  [[nodiscard]] bool is_void() const { return void_; }
  [[nodiscard]] bool insured() const { return insured_; }
  [[nodiscard]] bool surrendered() const { return surrendered_; }
  [[nodiscard]] int cards_used() const { return next_; }
  /// The cards that the round is dealt from, as far as it can reach.
  [[nodiscard]] std::span<const Card> shoe() const { return {order_, cards_}; }
  [[nodiscard]] int half_bets_staked() const { return half_bets_; }
  [[nodiscard]] std::span<const Spot> spots() const { return {spots_.data(), hands_}; }
  /// The spot that `choices()` is about. Those before it are finished.
  [[nodiscard]] int active() const { return active_; }
  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] Hand dealer() const { return dealer_; }
  [[nodiscard]] Card upcard() const { return order_[1]; }

  [[nodiscard]] std::vector<Card> cards_of(const Spot& spot) const;
  [[nodiscard]] std::vector<Card> dealer_cards() const;

 private:
  static constexpr Money kHalf = Money::from_hundredths(50);

  bool card_is_left() {
    void_ = next_ == cards_;
    return !void_;
  }

  bool draw(Spot& spot) {
    if (!card_is_left()) return false;
    if (spot.hand.size() < 3) spot.places[spot.hand.size()] = next_;
    spot.hand.add(order_[next_++]);
    return true;
  }

  bool draw_for_dealer() {
    if (!card_is_left()) return false;
    dealer_.add(order_[next_++]);
    return true;
  }

  [[nodiscard]] bool covers(int half_bets) const { return half_bets_ + half_bets <= cover_; }
  [[nodiscard]] bool player_natural() const { return is_natural(*rules_, spots_[0].hand, hands_); }

  void offer(Action action) { choices_ = ActionSet().with(action).with(Action::decline); }

  void offer_early_surrender() {
    if (may_surrender_early(*rules_, spots_[0].hand)) return offer(Action::surrender);
    offer_insurance();
  }

  void offer_insurance() {
    if (offers_insurance(*rules_, upcard()) && covers(1)) return offer(Action::insure);
    peek();
  }

  void peek() {
    if (!is_natural(*rules_, dealer_)) ask();
  }

  void ask() {
    const Hand hand = spots_[active_].hand;
    if (hand.bust()) return next_hand();
    ActionSet open = open_actions(*rules_, hand, hands_);
    if (!covers(2)) open = open.without(Action::double_down).without(Action::split);
    if (!open.is_choice()) return next_hand();
    choices_ = open;
  }

  void split() {
    const auto places = spots_[active_].places;
    for (int spot = hands_++; spot > active_ + 1; --spot) spots_[spot] = spots_[spot - 1];
    for (const int half : {0, 1}) {
      spots_[active_ + half] = {.hand = Hand({order_ + places[half], 1}), .places = {places[half]}};
    }
    half_bets_ += 2;
    if (draw(spots_[active_])) ask();
  }

  void next_hand() {
    if (active_ + 1 == hands_) return play_dealer();
    if (draw(spots_[++active_])) ask();
  }

  void play_dealer() {
    const auto stands = [](const Spot& spot) { return !spot.hand.bust(); };
    if (!player_natural() && std::ranges::any_of(spots(), stands)) {
      // In locals, which stay in registers: this is the hottest loop of a search.
      Hand dealer = dealer_;
      std::uint8_t next = next_;
      while (dealer_draws(*rules_, dealer) && next < cards_) dealer.add(order_[next++]);
      void_ = dealer_draws(*rules_, dealer);
      dealer_ = dealer;
      next_ = next;
    } else if (dealer_.size() == 1) {
      // With no hole card, the second card is dealt only where a dealer's natural would matter.
      const bool may_be_natural = upcard() == Card::ace || value_of(upcard()) == 10;
      if (insured_ || (player_natural() && may_be_natural)) draw_for_dealer();
    }
  }

  const Rules* rules_;
  const Card* order_;
  std::array<Spot, kMaxSplitHands> spots_{};
  Hand dealer_;
  ActionSet choices_;
  std::uint8_t cards_;
  std::uint8_t next_ = 0;
  std::uint8_t hands_ = 1;
  std::uint8_t active_ = 0;
  std::uint8_t cover_;
  std::uint8_t half_bets_ = 2;
  bool insured_ = false;
  bool surrendered_ = false;
  bool void_ = false;
};

}  // namespace faceup::blackjack
