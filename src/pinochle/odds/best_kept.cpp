#include "pinochle/odds/best_kept.hpp"

#include <algorithm>

#include "pinochle/holdings.hpp"
#include "pinochle/meld_rules.hpp"

namespace faceup::pinochle {
namespace {

bool cards_never_hurt(const Scorer& scorer) {
  const Holding all = whole_deck(scorer.rules())[Suit::clubs];
  bool never = scorer.rules().hand_size >= 2;
  each_holding({}, all, kMaxSuitCards, [&](Holding more) {
    for (const Rank rank : kRanks) {
      const Holding less = more.with(rank, std::max(more.count(rank) - 1, 0));
      never &= scorer.in_suit(more, true) >= scorer.in_suit(less, true) &&
               scorer.in_suit(more, false) >= scorer.in_suit(less, false) &&
               scorer.pinochles(more, all) >= scorer.pinochles(less, all) &&
               scorer.arounds(more) >= scorer.arounds(less);
    }
  });
  return never;
}

}  // namespace

BestKept::BestKept(const Scorer& scorer, TrumpChoice trump)
    : scorer_(scorer),
      trials_(trials_for(scorer.rules(), trump)),
      cards_never_hurt_(cards_never_hurt(scorer)),
      search_(scorer, 1, 0) {}

Points BestKept::operator()(const Hand& hand) {
  Points best = 0;
  if (!cards_never_hurt_) {
    for (const TrumpTrial trial : trials_) best = std::max(best, search(hand, trial));
    return best;
  }

  // The most promising trump goes first, so that it rules out the others.
  const Trump likeliest = trials_.size() > 1 ? scorer_.best_trump(hand) : trials_.front().trump;
  for (const bool first : {true, false}) {
    for (const TrumpTrial trial : trials_) {
      if ((trial.trump == likeliest) != first) continue;
      const Points all = scorer_.total(hand, trial.trump);
      const bool no_trump = trial.trump == Trump::none;
      if (all <= best ||
          (trial.must_name && !no_trump && !scorer_.may_name(hand[static_cast<Suit>(trial.trump)])))
        continue;
      // Playing without trump, when a suit could be named, takes discards that break up marriages.
      const Hand needed =
          trial.must_name && no_trump && !first ? hand : melding_cards(hand, trial.trump);
      const bool fits = needed.size() <= scorer_.rules().hand_size && (first || !no_trump);
      best = std::max(best, fits ? all : search(needed, trial));
    }
  }
  return best;
}

Hand BestKept::melding_cards(const Hand& hand, Trump trump) const {
  const Rules& rules = scorer_.rules();
  using enum Suit;
  const Holding arounds = (hand[clubs] & hand[diamonds] & hand[hearts] & hand[spades])
                              .with(Rank::ten, 0)
                              .with(Rank::nine, 0);
  Hand melding;
  for (const Suit suit : kSuits) {
    const Holding held = hand[suit];
    Holding own = Holding().with(Rank::king, held.marriages()).with(Rank::queen, held.marriages());
    if (as_trump(suit) == trump) {
      const int runs = held.runs();
      own = (runs > 0 && rules.run_spare > 0 ? held : own)
                .with(Rank::ace, runs)
                .with(Rank::ten, runs)
                .with(Rank::jack, runs)
                .with(Rank::nine, held.count(Rank::nine));
    }
    melding[suit] = own | arounds;
  }
  const int pinochles = std::min(hand[diamonds].count(Rank::jack), hand[spades].count(Rank::queen));
  melding[diamonds] = melding[diamonds] | Holding().with(Rank::jack, pinochles);
  melding[spades] = melding[spades] | Holding().with(Rank::queen, pinochles);
  return melding;
}

Points BestKept::search(const Hand& hand, TrumpTrial trial) {
  constexpr std::size_t kMaxRemembered = 200'000;
  std::array<std::uint32_t, 5> key = {0, 0, 0, 0, static_cast<std::uint32_t>(trial.trump)};
  for (const Suit suit : kSuits) key[static_cast<int>(suit)] = hand[suit].tallies();
  if (const auto known = searched_.find(key); known != searched_.end()) return known->second;

  const std::vector<Keeping> ways =
      search_.best(hand, hand.size() - scorer_.rules().hand_size, trial);
  const Points meld = ways.empty() ? 0 : ways.front().meld;
  if (searched_.size() < kMaxRemembered) searched_.emplace(key, meld);
  return meld;
}

}  // namespace faceup::pinochle
