#include "support/plain_tricks.hpp"
#include "support/support.hpp"

namespace faceup::test {
namespace {

using namespace pinochle;

// Clubs are trump.
Play after(const std::string& hands, const std::string& played, MustBeat duty = MustBeat::winner) {
  Play play({.must_beat = duty}, hands_of(hands), Suit::clubs);
  for (const Card card : cards_of(played)) play.play(card);
  return play;
}

// Under winner, suit, trump and none.
std::vector<std::string> legal_by_duty(const std::string& hands, const std::string& played) {
  std::vector<std::string> lists;
  for (const MustBeat duty : {MustBeat::winner, MustBeat::suit, MustBeat::trump, MustBeat::none}) {
    Hand legal;
    for (const Card card : after(hands, played, duty).legal()) legal.add(card);
    lists.push_back(to_string(legal));
  }
  return lists;
}

TEST(Play, EachDutyAllowsWhatTheRuleBookSays) {
  EXPECT_THAT(legal_by_duty("QD 9S 9S / KD QD AC / AH AH TH", "QD"),
              ElementsAre("KD", "KD", "KD QD", "KD QD"));
  EXPECT_THAT(legal_by_duty("QC 9S 9S / KC QC AD / AH AH TH", "QC"),
              ElementsAre("KC", "KC", "KC", "KC QC"));
  EXPECT_THAT(legal_by_duty("QD 9S 9S / JC JS JS / KC JC AH", "QD JC"),
              ElementsAre("KC", "KC", "KC JC", "KC JC"));
  EXPECT_THAT(legal_by_duty("JD AS AS TS / JC KS KS QS / QD AH AH TH / TD KD KD 9D", "JD JC QD"),
              ElementsAre("TD KD 9D", "TD KD", "TD KD 9D", "TD KD 9D"));
  // One who cannot overtrump still trumps, and the duty to beat holds against a partner.
  EXPECT_THAT(legal_by_duty("QD 9S / AC JS / 9C AH", "QD AC"), testing::Each("9C"));
  EXPECT_EQ(legal_by_duty("KD 9S / 9D JS / AD JD / AH AH", "KD 9D")[0], "AD");
}

TEST(Play, TheFirstOfEqualCardsWinsAndTheLastTrickPays) {
  const Play play = after("AD 9S / AD KS / KD TH", "AD AD KD 9S KS TH");
  EXPECT_TRUE(play.over());
  EXPECT_EQ(play.bidders_points(), 3);
  EXPECT_EQ(play.defenders_points(), 2 + 1);
  EXPECT_EQ(play.tricks()[1].winner, 1);
}

TEST(Play, AnIllegalCardIsRefusedWithItsTrickAndDuty) {
  const auto refusal = [](const std::string& played) {
    return error_of([&] { after("AS QD 9H / 9S KD 9D / JS QC 9C / QS KC JC", played); });
  };
  EXPECT_EQ(refusal("AS KD"),
            "trick 1: seat 2 may not play KD, but must follow suit to AS; the legal cards are 9S");
  EXPECT_THAT(refusal("AS 9S JS QS QD 9D"),
              HasSubstr("trick 2: seat 2 may not play 9D, but must beat QD"));
  EXPECT_THAT(refusal("QD KD JS"), HasSubstr("must trump QD; the legal cards are QC 9C"));
  EXPECT_THAT(refusal("QD KD QC JC"), HasSubstr("must overtrump QC; the legal cards are KC"));
  EXPECT_THAT(refusal("TS"), HasSubstr("seat 1 is to play and holds no TS"));
  EXPECT_THAT(error_of([] { after("AS / KS / QS", "AS KS QS JS"); }),
              HasSubstr("after the last trick"));
}

TEST(Play, RefusesATableThatCannotBe) {
  EXPECT_THAT(error_of([] { after("AS / KS", ""); }), HasSubstr("three or four"));
  EXPECT_THAT(error_of([] { after("AS / KS QS / JS", ""); }), HasSubstr("seat 2 has 2 cards"));
  EXPECT_THAT(error_of([] { after("AS AS / AS AS / AS KS", ""); }), HasSubstr("fifth AS"));
  EXPECT_THAT(error_of([] { Play({}, hands_of("AS / KS / QS"), Suit::clubs, 3); }),
              HasSubstr("no seat 4"));
  EXPECT_THAT(error_of([] { after("AS / KS / QS", "").undo(); }), HasSubstr("no card"));
}

TEST(Play, AllPointsAreTakenAndUndoRetracesEachStep) {
  std::mt19937_64 random(1);
  for (int number = 0; number < 240; ++number) {
    Play play = any_ending(number, 6, random);
    Points all = play.rules().last_trick;
    for (const Hand& hand : play.hands()) all += play.rules().points(hand);
    const auto state = [&] {
      return std::tuple(described(play), play.trick().winner, play.trick().points,
                        play.bidders_points());
    };
    std::vector<decltype(state())> states;
    for (; !play.over(); play_any(play, 1, random)) states.push_back(state());
    ASSERT_EQ(play.bidders_points() + play.defenders_points(), all);
    for (; !states.empty(); states.pop_back()) {
      play.undo();
      ASSERT_EQ(state(), states.back());
    }
  }
}

}  // namespace
}  // namespace faceup::test
