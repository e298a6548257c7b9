#include "faceup/pinochle/judge.hpp"

#include "support/plain_meld.hpp"
#include "support/support.hpp"

namespace faceup::test {
namespace {

using namespace pinochle;

/// The scores, and then any error.
std::string judged(const std::string& text, const Rules& rules = preset("acsl"),
                   std::size_t piece = 1 << 20, int threads = 1) {
  Input input = in_pieces(text, piece);
  std::string out;
  const std::string error = error_of([&] {
    judge(input, Scorer(rules), threads, [&](std::span<const ContestCase> cases) {
      for (const ContestCase& scored : cases) out += std::to_string(scored.score) + ' ';
    });
  });
  return error == "no error" ? out : out + error;
}

/// "number:points" for each meld.
std::string explained(const char* hand) {
  const Scorer scorer(preset("acsl"));
  std::string text;
  for (const auto& [number, item] :
       explain(scorer, {parse_hand(hand, scorer.rules()), Trump::hearts})) {
    text += std::to_string(number) + ':' + std::to_string(item.points) + ' ';
  }
  return text;
}

// The sample of the American Computer Science League's 2008-09 senior problem.
TEST(PinochleJudge, SampleInEveryLayout) {
  const std::string sample =
      "D ATKQQJ AKQQ KQQJN A|C KQN ATTQN AQJ ATKQJ|S ATKQJN TKJ ATKQJ JN|H AKN ATKJN QN ATQQJN";
  for (const auto& [gap, line_end] : std::map<std::string, std::string>{
           {" ", " "}, {"\n", "\n"}, {", ", "\r\n"}, {"\t", "\r2. "}, {"\u00A0", "\n\n"}}) {
    std::string text = "Sample input\n";
    for (const char c : sample) text += c == ' ' ? gap : c == '|' ? line_end : std::string(1, c);
    for (const std::size_t piece : {1, 1000})
      EXPECT_EQ(judged(text, preset("acsl"), piece), "23 10 25 0 ") << text;
  }
}

TEST(PinochleJudge, AllFourteenCases) {
  EXPECT_EQ(explained("H: ATKQJ KQ"), "1:15 8:4 ");
  EXPECT_EQ(explained("H: ATKQJ ATKQJ"), "1:15 1:15 2:150 ");
  EXPECT_EQ(explained("D: JJ S: QQ C: KKQQ"), "3:30 9:2 9:2 10:4 10:4 ");
  EXPECT_EQ(explained("AAC AAD AAH AAS"), "4:10 4:10 6:100 ");
  EXPECT_EQ(explained("KKC KKD KKH KKS"), "5:8 5:8 7:80 ");
  EXPECT_EQ(explained("QQC QQD QQH QQS"), "11:6 11:6 13:60 ");
  EXPECT_EQ(explained("JJC JJD JJH JJS"), "12:4 12:4 14:40 ");
}

RC_GTEST_PROP(PinochleJudge, BothReadersEqualThePlainCount, ()) {
  const Rules rules = any_pinochle_rules();
  std::string text;
  std::string expected;
  for (int cases = pick(1, 12); cases > 0; --cases) {
    Hand deck = whole_deck(rules);
    const Hand hand = any_hand(deck, pick(4, pick({20, 40, deck.size()})));
    const Suit trump = kSuits[pick(0, 3)];
    text += letter_of(trump);
    for (const Suit suit : {Suit::diamonds, Suit::clubs, Suit::spades, Suit::hearts}) {
      text += hand[suit].size() == 0 ? " -" : " ";
      for (const Rank rank : kRanks) text.append(hand.count({rank, suit}), letter_of(rank));
    }
    text += '\n';
    expected += std::to_string(plain_meld(rules, hand, as_trump(trump))) + ' ';
    Points sum = 0;
    for (const NumberedMeld& part : explain(Scorer(rules), {hand, as_trump(trump)}))
      sum += part.item.points;
    RC_ASSERT(sum == plain_meld(rules, hand, as_trump(trump)));
  }
  each_simd([&] { RC_ASSERT(judged(text, rules) == expected); });
  RC_ASSERT(judged("1. " + text, rules) == expected);  // A label takes the plain reader.
}

TEST(PinochleJudge, BadInputNamesCaseLineAndColumnAfterTheGoodAnswers) {
  const auto second = [](const std::string& text) {
    return judged("D ATKQQJ AKQQ KQQJN A\n" + text);
  };
  EXPECT_THAT(second("C KQX A A A"),
              testing::StartsWith("23 line 2, column 5: case 2: found 'KQX', in which 'X'"));
  EXPECT_THAT(second("X KQ A A A"),
              testing::StartsWith("23 line 2, column 1: case 2: found 'X', expected the trump"));
  EXPECT_THAT(second("C KQ A A\nD A A A A"),
              testing::StartsWith("23 line 2, column 9: case 2: the hearts are missing"));
  EXPECT_THAT(second("C KQ A A A A"),
              testing::StartsWith("23 line 2, column 12: case 2: found 'A' after the four suits"));
  for (const int copies : {3, 4, 8, 16, 17, 256}) {
    EXPECT_THAT(second("C A " + std::string(copies, 'K') + " A A"),
                testing::StartsWith("23 line 2, column 7: case 2: found a third KC"));
  }
  EXPECT_THAT(judged("D N A A A", preset("double")), HasSubstr("no nines"));
}

TEST(PinochleJudge, PlacesHoldAcrossBatchesAndThreads) {
  for (const char* between : {"\r\n", " "}) {
    std::string text;
    for (int i = 0; i < 50'000; ++i) text.append("D ATKQQJ AKQQ KQQJN A").append(between);
    const std::string out = judged(text + "C KQX A A A", preset("acsl"), 50'001, 4);
    EXPECT_THAT(out.substr(3 * 50'000),
                testing::StartsWith(between[0] == ' ' ? "line 1, column 1100005: case 50001"
                                                      : "line 50001, column 5: case 50001"));
  }
}

RC_GTEST_PROP(PinochleJudge, EverySpellingHoldsAcrossBlocks, ()) {
  const std::string gap = pick({" ", ",", "\n", "\u00A0", "\u3000", "\t"});
  const std::string one = pick({"", "Case 7: ", "12. "}) +
                          std::string(pick({"H", "h", "❤", "♥️", "♡", "Hearts", "heart:"})) + gap +
                          "AKN" + gap + "A10KJ9" + gap + "qn" + gap + "ATKQJN" +
                          pick({"\n", "\r\n", "\r", " # S or D\n", gap.c_str()});
  std::string text(pick(0, 40), '\n');
  std::string expected;
  // Sometimes past the size of a block, and otherwise in many small pieces.
  const bool large = pick(0, 19) == 0;
  for (; text.size() < (large ? 140'000 : 400); expected += "15 ") text += one;
  RC_ASSERT(judged(text, preset("acsl"), large ? 50'001 : pick(1, 90), pick({1, 3})) == expected);
}

TEST(PinochleJudge, OddHandsGetOneWarning) {
  Input input("D ATKQQJ AKQQ KQQJN A  C KQ A A A  C A A A A");
  EXPECT_EQ(judge(input, Scorer(preset("acsl")), 1, [](auto) {}),
            "case 2 has 5 cards, not 16; it and 1 more are scored as given");
}

}  // namespace
}  // namespace faceup::test
