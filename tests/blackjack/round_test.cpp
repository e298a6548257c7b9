#include "faceup/blackjack/round.hpp"
#include "faceup/blackjack/review.hpp"
#include "support/support.hpp"

namespace faceup::test {
namespace {

using namespace blackjack;

PlayedRound played(std::string_view cards, std::string_view line,
                   const Rules& rules = preset("strip")) {
  return review({rules, {0, 1000}}, parse_cards(cards), parse_line(line)).rounds.at(0).played;
}

std::string profit(std::string_view cards, std::string_view line,
                   const Rules& rules = preset("strip")) {
  return to_string(played(cards, line, rules).profit);
}

TEST(Hand, AtMostOneAceCountsEleven) {
  EXPECT_EQ(Hand(parse_cards("5AA5")).total(), 12);
  EXPECT_EQ(Hand(parse_cards("AAA6")).total(), 19);
}

TEST(Round, FirstSplitHandIsFinishedBeforeTheSecondIsDealtTo) {
  const PlayedRound round = played("8T87 23 9", "10 PHSS");
  EXPECT_EQ(to_string(round.hands.at(0).cards), "823");
  EXPECT_EQ(to_string(round.hands.at(1).cards), "89");
}

TEST(Round, AceAndTenAfterASplitPaysEvenMoney) { EXPECT_EQ(profit("ATA9 KQ", "10 P"), "20"); }

TEST(Round, OddBetsLoseNothingToRounding) {
  EXPECT_EQ(profit("A9K9", "5"), "7.5");
  EXPECT_EQ(profit("A9K9", "7", preset("strip", {"natural_pays=6:5"})), "8.4");
  EXPECT_EQ(profit("TT6T", "5 R"), "-2.5");
  EXPECT_EQ(profit("TA98", "5 IS"), "-2.5");
}

TEST(Round, WithNoHoleCardANaturalTakesEveryStake) {
  EXPECT_EQ(profit("5T6 T A", "10 D", preset("european")), "-20");
  const PlayedRound insured_bust = played("TA6 T K 5", "10 IH", preset("european"));
  EXPECT_EQ(to_string(insured_bust.dealer), "AK");
  EXPECT_EQ(insured_bust.profit, Money());
}

TEST(Round, ABustPlayersDealerDrawsNothing) {
  EXPECT_EQ(played("T263 K 555", "10 H").cards_used, 5U);
}

TEST(Round, AskingForACardThatIsNotThereVoidsIt) {
  const PlayedRound round = played("TT6T", "10 D");
  EXPECT_TRUE(round.is_void);
  EXPECT_EQ(round.profit, Money());
}

TEST(Cards, ReadAsPeopleWriteThem) {
  for (const char* text :
       {"AT5K", "a, 10; 5\r\nk", "A♠ 10♥️ 5d Kc", "♠A♥T D5 cK", "# top\nA 10\u00A05 K # end",
        R"(["A","T","5","K"])", "Tuesday's shoe\n\nAT5K"}) {
    EXPECT_EQ(to_string(parse_ordered_shoe(text)), "AT5K") << text;
  }
}

TEST(Cards, DoubtfulTextIsRefused) {
  const auto error = [](const char* text) { return error_of([&] { parse_ordered_shoe(text); }); };
  EXPECT_THAT(error("A♠ 1"), HasSubstr("line 1, column 4: found '1': a lone '1'"));
  EXPECT_THAT(error("AKQX\nT9"), HasSubstr("line 1, column 4: found 'AKQX', in which 'X'"));
  EXPECT_THAT(error("Ace Kng\nten nine"), HasSubstr("line 1"));
  EXPECT_THAT(error("5 cash"), HasSubstr("found 'cash'"));
}

TEST(Deal, OneSeedGivesOneShoe) {
  EXPECT_EQ(to_string(deal(1, 7)), "874387QJ2TT7K229QA5697A66K65A25KQT45433J8949JQJAT38K");
  EXPECT_EQ(std::ranges::count(deal(8, 1), Card::queen), 32);
}

TEST(Line, ReadsAsPeopleWriteIt) {
  for (const char* text : {"100 HS", "bet,actions\r\n100,hs\r\n,\r\n", "$100: hit, stand # good",
                           "100.00\tH S", "\"100\";\"HS\""}) {
    EXPECT_EQ(profit("5T67 9", text), "100") << text;
  }
}

TEST(Review, IllegalPlayNamesLineRoundAndChoices) {
  const auto error = [](const char* line) {
    return error_of(
        [&] { review({preset("strip"), {5, 100}}, parse_cards("A9K9 5T67 9"), parse_line(line)); });
  };
  EXPECT_EQ(error("5\n\n5 HP"),
            "line 3, column 4: round 2: found P (split), but with 5 6 9 against T the choices are "
            "S (stand) or H (hit)");
  EXPECT_THAT(error("5 S"), HasSubstr("the round is over at A K against 9"));
  EXPECT_THAT(error("5\n5 H"), HasSubstr("round 2: the round is not finished"));
  EXPECT_EQ(error("101"), "line 1, column 1: round 1: found a bet of 101, expected 5 to 100");
  EXPECT_THAT(error("5\n5 HS\n5"), HasSubstr("round 3: the shoe has no cards left"));
  EXPECT_THAT(error("HS"), HasSubstr("a round starts with its bet"));
}

TEST(Review, ARoundInPlayWaitsAtAnOffer) {
  const Table table = {preset("strip"), {5, 100}};
  const std::vector<Card> shoe = parse_cards("TA9K");
  EXPECT_TRUE(round_in_play(table, shoe, parse_line("10")).choices.has(Action::insure));
  EXPECT_EQ(round_in_play(table, shoe, parse_line("10 -")).so_far.profit, Money::whole(-10));
  EXPECT_EQ(round_in_play(table, shoe, parse_line("10 -")).so_far.insurance, std::nullopt);
  EXPECT_EQ(round_in_play(table, shoe, parse_line("10 I")).so_far.insurance, Money::whole(10));
  EXPECT_EQ(played("TA98", "10 IS").insurance, Money::whole(-5));
}

}  // namespace
}  // namespace faceup::test
