// Fingerprints of the trained weights. Answers stay legal, and the tricks exact, with weights that
// are zeroed or shifted, so only these notice. After training again, put the new figures here.

#include "core/words.hpp"
#include "faceup/pinochle/adviser.hpp"
#include "faceup/pinochle/notation.hpp"
#include "faceup/pinochle/tricks.hpp"
#include "support/support.hpp"

namespace faceup::test {
namespace {

using namespace pinochle;

TEST(TrainedWeights, TheSearchVisitsTheSameNodes) {
  const auto nodes = [](const char* table) {
    const pinochle::Rules rules = pinochle::preset(table);
    const Play play(trick_rules(rules), deal(rules, 7).hands, Suit::spades);
    return trick_points(play, {.time = std::nullopt}).nodes;
  };
  EXPECT_EQ(nodes("single"), 6'051U);
  EXPECT_EQ(nodes("three-hand"), 75'302U);
}

/// The adviser's moves as far as the first trick, and the sum of the scores that it expected.
std::string advised_opening(const char* table) {
  using enum pinochle::Round::Phase;
  constexpr Sampling kFew = {.samples = 16};
  const Context context(3);
  const Scorer scorer(pinochle::preset(table, {"marriage_to_name_trump=false"}));
  pinochle::Round round(scorer.rules(), deal(scorer.rules(), 7), 0);
  const auto hand = [&] { return round.hand(round.turn()); };
  double scores = 0;
  const auto best = [&](const auto& choices) {
    scores += choices.front().prospect.score.value;
    return choices.front();
  };
  const BidAdvice first = advise_bid(scorer, hand(), {}, kFew, context);
  scores += first.bidding.value;
  round.bid(first.least);
  while (round.phase() == auction) round.pass();
  round.name_trump(static_cast<Suit>(first.trump));
  if (round.phase() == burying) {
    const auto trump = static_cast<Suit>(first.trump);
    round.bury(best(advise_bury(scorer, hand(), trump, first.least, kFew, context)).cards);
  }
  while (round.phase() != tricks)
    round.give(best(advise_pass(scorer, pass_question(round), kFew, context)).cards);
  while (round.tricks().tricks().empty())
    round.play(best(advise_play(scorer, play_question(round), kFew, context).cards).card);
  return formatted("{}: {}", joined(moves_of(round), " / "), scores);
}

TEST(TrainedWeights, TheAdviserAnswersTheSameOnSeveralThreads) {
  EXPECT_EQ(advised_opening("single"),
            "25 pass pass pass / D / QD AH KH JH / JH TS KS JS / AC JC TC 9C: 70.125");
  EXPECT_EQ(advised_opening("three-hand"), "20 pass pass / S / TC JC 9H / AC 9C 9C: 10.75");
  EXPECT_EQ(advised_opening("double"), "50 pass pass pass / D / QC KC AC QC: 53.0625");
}

}  // namespace
}  // namespace faceup::test
