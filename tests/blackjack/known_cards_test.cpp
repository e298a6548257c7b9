#include "faceup/blackjack/edge.hpp"
#include "faceup/blackjack/fair_review.hpp"
#include "support/support.hpp"

namespace faceup::test {
namespace {

using namespace blackjack;

Advice advice_with(std::string_view hand, std::string_view up, std::string_view next,
                   const Rules& rules = preset("strip")) {
  return advise(
      rules, Shoe::of_decks(6),
      {.hand = parse_cards(hand), .upcard = parse_card(up), .next = parse_next_cards(next)});
}

double best_value(const Advice& advice) {
  return std::ranges::find(advice.values, advice.best, &ActionValue::action)->value;
}

TEST(KnownCards, TheNextCardChangesThePlay) {
  EXPECT_NEAR(best_value(advice_with("T6", "6", "T")), 0.220779, 5e-7);
  EXPECT_EQ(advice_with("T6", "T", "5").best, Action::double_down);
  EXPECT_EQ(best_value(advice_with("88", "T", "? ?")), best_value(advice_with("88", "T", "")));
}

TEST(KnownCards, ARangeIsOneCard) {
  // A double takes just that card, so it is worth the mean over the five.
  double mean = 0;
  for (const char* card : {"A", "2", "3", "4", "5"}) {
    const std::vector<ActionValue> values = advice_with("T6", "6", card).values;
    mean += std::ranges::find(values, Action::double_down, &ActionValue::action)->value / 5;
  }
  const Advice advice = advice_with("T6", "6", "A-5");
  EXPECT_EQ(advice.best, Action::double_down);
  EXPECT_NEAR(best_value(advice), mean, 1e-12);

  const auto of_edge = [](const char* next) {
    return edge_with({parse_next_cards(next)}, preset("strip"), Shoe::of_decks(6));
  };
  EXPECT_NEAR(of_edge("A/T"), (of_edge("A") + 4 * of_edge("T")) / 5, 1e-12);
}

double best_profit_of(const Round& round) {
  if (round.over()) return static_cast<double>(round.profit_per_unit().hundredths()) / 100;
  double best = -100;
  for (const Action action : kActions) {
    if (!round.choices().has(action)) continue;
    Round next = round;
    next.play(action);
    best = std::max(best, best_profit_of(next));
  }
  return best;
}

RC_GTEST_PROP(KnownCards, AWholeRoundIsWorthItsBestProfit, ()) {
  const Rules rules = any_blackjack_rules();
  // Tens end every hand before the cards do.
  std::vector<Card> cards = any_shoe(0, 12);
  cards.resize(30, Card::ten);
  const double value = edge_with({{cards.begin(), cards.end()}}, rules, Shoe::of_decks(6));
  RC_ASSERT(std::abs(value - best_profit_of(Round(rules, cards))) < 1e-12);
}

TEST(KnownCards, ASplitHandIsTheLastToPlay) {
  const auto values = [](bool after_split, const char* hand) {
    return advise(preset("strip",
                         {"surrender=none", "split_hands=" + std::to_string(after_split ? 4 : 3)}),
                  Shoe::of_decks(6),
                  {parse_cards(hand),
                   Card::ten,
                   std::nullopt,
                   after_split,
                   {},
                   parse_next_cards("? 3 8")})
        .values;
  };
  for (const char* hand : {"83", "88"}) {
    const std::vector<ActionValue> unsplit = values(false, hand);
    const std::vector<ActionValue> split = values(true, hand);
    ASSERT_EQ(split.size(), unsplit.size());
    for (std::size_t at = 0; at < split.size(); ++at)
      EXPECT_NEAR(split[at].value, unsplit[at].value, 1e-14);
  }
}

TEST(KnownCards, WithNoHoleCardThePlayDecidesWhatSettlesInsurance) {
  // Doubling wins 2 from a dealer's 7, and standing lets the king make a natural.
  const Advice drawing = advice_with("65", "A", "K 7", preset("european"));
  EXPECT_EQ(drawing.best, Action::double_down);
  EXPECT_EQ(drawing.insurance, -1);
  // The natural comes whatever the player does, so insurance saves the bet.
  const Advice doomed = advice_with("65", "A", "K K", preset("european"));
  EXPECT_TRUE(doomed.includes_insurance);
  EXPECT_EQ(best_value(doomed), 0);
}

TEST(KnownCards, WhatCannotBeOrWouldTakeLongIsRefused) {
  const auto of_edge = [](const char* next, const Settings& settings = {}) {
    return error_of(
        [&] { edge_with({parse_next_cards(next)}, preset("strip", settings), Shoe::of_decks(1)); });
  };
  EXPECT_THAT(of_edge("AAAA 2222 A/2"), HasSubstr("no such card is left"));
  EXPECT_THAT(of_edge("2-6 2-6 2-6 2-6 2-6 2-6 2-6"), HasSubstr("7 cards known by a range"));
  EXPECT_THAT(of_edge("AAAAA"), HasSubstr("too many of A"));
  EXPECT_THAT(of_edge(std::string(53, '?').c_str()), HasSubstr("53 cards to come"));
  EXPECT_THAT(of_edge("???? ???? A"), HasSubstr("4 unknown cards"));
  EXPECT_EQ(of_edge("???? ???? A", {"split_hands=1"}), "no error");
  EXPECT_EQ(of_edge("T?6? ???? ???? A"), "no error");
  EXPECT_THAT(error_of([] { advice_with("88", "6", "?????? A"); }), HasSubstr("more than 5"));
}

TEST(KnownCards, ReadAsPeopleWriteThem) {
  for (const char* text : {"? ? T 5", "??T5", "?,?,10,5", "?; ?; 10♥ 5♠ # and then?",
                           R"(["?","?","T","5"])", "?\r\n?\r\nten five"})
    EXPECT_EQ(to_string(parse_next_cards(text)), "? ? T 5") << text;
  for (const char* text : {"5 2-4 ? A/T 9", "5,2..4,?,T-A,9", "five, two to four, ?, ace or ten, 9",
                           R"(["5","2/3/4","?","10–A","9"])", "5-H 2-3/4?A/K 9♠"})
    EXPECT_EQ(to_string(parse_next_cards(text)), "5 2/3/4 ? A/T 9") << text;
  for (const char* text : {"- T", "5 - T", "_ T", ",T", "5,,T", R"(["", "T"])"})
    EXPECT_THAT(error_of([&] { parse_next_cards(text); }), HasSubstr("write ? for")) << text;
  for (const char* text :
       {"A-K", "K-Q", "5-5", "5H-6D", "AS/KS", "T5/66", "A/", "-T", "10-5-6", "T5-6", "5 or"})
    EXPECT_NE(error_of([&] { parse_next_cards(text); }), "no error") << text;
  for (const char* text : {"2-4/5/6", "2-6", "2 - 6", "2–6", "2..6", "Two to six", "6-2",
                           "2,3,4,5,6", "2-4, 5 6", "23456"})
    EXPECT_EQ(to_string(parse_card_range(text)), "23456") << text;
  EXPECT_EQ(to_string(parse_card_range("A-3")), "A23");
  EXPECT_EQ(to_string(parse_card_range("9-A")), "A9T");
  EXPECT_EQ(to_string(parse_card_range("10-K")), "T");
  EXPECT_EQ(to_string(parse_card_range("5-H")), "5");
  for (const char* text : {"2-", "-6", "2-4-6", "2-4 7-9"})
    EXPECT_THAT(error_of([&] { parse_card_range(text); }), HasSubstr("one card at each end"))
        << text;
}

FairReview fairly(std::string_view cards, std::string_view line,
                  const Rules& rules = preset("strip"), const Shoe& shoe = Shoe::of_decks(6)) {
  return fair_review({rules, {1, 100}}, shoe, parse_cards(cards), parse_line(line));
}

/// What `advise` says that the action gives up, with those cards seen.
double given_up(Action action, std::string_view seen, const Situation& situation) {
  const Advice advice =
      advise(preset("strip"), Shoe::of_decks(6).without(parse_cards(seen)), situation);
  return best_value(advice) - std::ranges::find(advice.values, action, &ActionValue::action)->value;
}

TEST(FairReview, CostsAreWhatAdviseGivesForTheCardsSeen) {
  const FairReview review = fairly("K6Q9 6  5T67 9  8687 T 3 T", "10 S\n20 HS\n30 PSS");
  EXPECT_EQ(review.rounds[0].cost, 0);
  EXPECT_EQ(review.rounds[1].choices[0].best, Action::double_down);
  EXPECT_NEAR(review.rounds[1].cost,
              20 * given_up(Action::hit, "K6Q96", {parse_cards("56"), Card::ten}), 1e-12);
  EXPECT_EQ(review.rounds[2].choices[2].hand, 1);
  EXPECT_NEAR(review.rounds[2].cost,
              30 * given_up(Action::stand, "K6Q96 5T679 8T",
                            {parse_cards("83"), Card::six, std::nullopt, true}),
              1e-12);
  EXPECT_DOUBLE_EQ(review.rounds[1].expected.value_or(0),
                   20 * edge(preset("strip"), Shoe::of_decks(6).without(parse_cards("K6Q96"))));
  EXPECT_NEAR(review.expected - review.mistakes + review.luck, -10 + 20 + 60, 1e-12);
}

TEST(FairReview, OffersAreJudgedWhetherTakenOrNot) {
  EXPECT_NEAR(fairly("9A7K", "10 I").mistakes, 10 * 21.0 / 309 / 2, 1e-12);
  EXPECT_EQ(fairly("9A7K", "10").mistakes, 0);
  EXPECT_EQ(fairly("9A7K", "10", preset("strip"), parse_shoe("4,4,4,4,4,4,4,4,4,30"))
                .rounds[0]
                .choices[0]
                .best,
            Action::insure);
  const Rules early = preset("strip", {"surrender=early"});
  EXPECT_NEAR(fairly("TT4A", "10", early).mistakes,
              10 * (-0.5 - advice_with("T4", "T", "", early).before_peek.value_or(0)), 1e-12);
}

TEST(FairReview, ThreadsChangeNothing) {
  const auto review = [](int threads) {
    return fair_review({preset("strip", {"split_hands=1"}), {1, 100}}, Shoe::of_decks(1),
                       parse_cards("K6Q9 6  5T67 9"), parse_line("10 S\n20 HS"), threads);
  };
  const FairReview alone = review(1);
  const FairReview shared = review(3);
  EXPECT_GT(alone.mistakes, 0);
  EXPECT_EQ(shared.mistakes, alone.mistakes);
  EXPECT_EQ(shared.expected, alone.expected);
}

TEST(FairReview, TakesWholeDecksOrElseTheRulesForTheShoe) {
  const Rules two_decks = preset("downtown");
  EXPECT_EQ(likely_shoe(two_decks, deal(3, 1)).value_or(Shoe::of_decks(0)).size(), 3 * 52);
  EXPECT_EQ(likely_shoe(two_decks, parse_cards("T9T9")).value_or(Shoe::of_decks(0)).size(), 2 * 52);
  EXPECT_FALSE(likely_shoe(two_decks, std::vector(52, Card::ace)));
}

TEST(FairReview, TheEndOfAShoeIsLeftOutAndNotGuessed) {
  const FairReview review =
      fairly("T9T9 T6T7 8", "10 S\n10 S", preset("strip"), parse_shoe("0,0,0,0,0,1,1,1,2,4"));
  EXPECT_EQ(review.rounds[1].choices[0].cost, std::nullopt);
  EXPECT_EQ(review.rounds[0].luck(), std::nullopt);
  EXPECT_EQ(review.luck, 0);
  EXPECT_EQ(review.unvalued, 0);
}

}  // namespace
}  // namespace faceup::test
