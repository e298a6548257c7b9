#include "faceup/blackjack/judge.hpp"

#include "blackjack/known/batched_sweep.hpp"
#include "support/support.hpp"

namespace faceup::test {
namespace {

using namespace blackjack;

/// The answers, and then any error.
std::string judged(const std::string& text, std::size_t piece = 1 << 20, int threads = 1) {
  Input input = in_pieces(text, piece);
  std::string out;
  const std::string error = error_of([&] {
    judge(input, preset("contest"), threads, [&](std::span<const Money> profits) {
      for (const Money profit : profits) out += to_string(profit) + ' ';
    });
  });
  return error == "no error" ? out : out + error;
}

RC_GTEST_PROP(BlackjackJudge, ReadsAnyLayoutOnEveryTarget, ()) {
  const int cases = pick(0, 5);
  const std::string line_end = pick({"\n", "\r\n", "\r", " \n\n"});
  std::string text = std::to_string(cases) + line_end;
  std::string expected;
  for (int i = 0; i < cases; ++i) {
    const std::vector<Card> deck = any_shoe(0, 300);
    text += std::to_string(deck.size()) + " 3 70" + line_end;
    const std::size_t width = pick({60, 60, 1, 64, 129});
    const std::string between = pick({"", "", ",", "♠ "});
    for (std::size_t at = 0; at < deck.size(); at += width) {
      text += to_string(std::span(deck).subspan(at, std::min(width, deck.size() - at)), between) +
              line_end;
    }
    expected += to_string(best_profit({preset("contest"), {3, 70}}, deck)) + ' ';
  }
  const std::size_t piece = pick({1, 7, 100'000});
  each_simd([&] { RC_ASSERT(judged(text, piece) == expected); });
}

void expect_batch_equals_sweep(const Rules& rules, const std::vector<std::vector<Card>>& decks,
                               const std::vector<Bets>& bets) {
  std::vector<Money> expected(decks.size());
  for (std::size_t at = 0; at < decks.size(); ++at)
    expected[at] = best_profit({rules, bets[at]}, decks[at]);
  each_simd([&] {
    std::vector<Money> profits(decks.size(), Money::from_hundredths(1));
    std::vector<BatchedDeck> batch(decks.size());
    for (std::size_t at = 0; at < decks.size(); ++at)
      batch[at] = {decks[at], bets[at], &profits[at]};
    best_profits(rules, batch);
    EXPECT_EQ(profits, expected);
  });
}

TEST(BlackjackJudge, ItsBuiltInRulesAreThePreset) {
  EXPECT_EQ(kContestRules, blackjack::preset("contest"));
}

RC_GTEST_PROP(BlackjackJudge, BatchedDecksEqualTheSweep, ()) {
  const Rules rules = pick(0, 9) == 0 ? any_blackjack_rules() : preset("contest");
  const int longest = pick({8, 40, 130, 300});
  std::vector<std::vector<Card>> decks(rules == preset("contest") ? pick(0, 40) : 8);
  std::vector<Bets> bets;
  for (std::vector<Card>& deck : decks) {
    deck = any_shoe(pick({0, longest - 3}), longest);
    const int max = pick({0, 1, 100, 127, 128, pick(0, 127)});
    bets.push_back({pick({0, max, pick(0, max)}), max});
  }
  expect_batch_equals_sweep(rules, decks, bets);
}

// In all but the first two, the profit from one card and from the next drift apart without end.
TEST(BlackjackJudge, ProfitsPastSixteenBitsAreExact) {
  std::vector<std::vector<Card>> decks;
  for (const char* pattern : {"TTT9", "TT9TT", "A8A", "7AA", "927", "746", "T26", "26T", "2T7"}) {
    std::string letters;
    while (letters.size() < 6000) letters += pattern;
    decks.push_back(parse_cards(letters));
  }
  expect_batch_equals_sweep(preset("contest"), decks, std::vector(decks.size(), Bets{127, 127}));
}

// A space after each header keeps the second text from the fast path for short cases.
RC_GTEST_PROP(BlackjackJudge, ShortCasesAreReadAsAnyOthers, ()) {
  const int cases = pick(1, 70);
  const std::string line_end = pick({"\n", "\r\n"});
  const int odd_one = pick(0, cases);
  std::string clean = std::to_string(cases + pick({0, 0, 0, -1, 1})) + line_end;
  std::string spaced = clean;
  for (int at = 0; at < cases; ++at) {
    const std::string deck = to_string(any_shoe(0, 70));
    const int slip = at == odd_one ? pick(1, 5) : 0;
    const std::string header =
        std::to_string(deck.size() + (slip == 1 ? 1 : 0)) + (slip == 2   ? " 9 8"
                                                             : slip == 3 ? " 5 1000"
                                                                         : " 5 100");
    std::string lines = line_end;
    for (std::size_t from = 0; from < deck.size(); from += 60)
      lines += deck.substr(from, 60) + line_end;
    if (slip >= 4) lines += (slip == 4 ? "23" : "# 4 1 9") + line_end;
    clean += header + lines;
    spaced.append(header).append(" ").append(lines);
  }
  // A message may quote a header.
  const auto without_spaces_in_quotes = [](std::string said) {
    for (std::size_t at = 0; (at = said.find(" '")) != std::string::npos;) said.erase(at, 1);
    return said;
  };
  const std::string expected = without_spaces_in_quotes(judged(spaced));
  each_simd([&] { RC_ASSERT(without_spaces_in_quotes(judged(clean)) == expected); });
}

TEST(BlackjackJudge, BadInputNamesCaseLineAndColumnAfterTheGoodAnswers) {
  const auto second = [](const std::string& text) { return judged("2\n4 1 9\nT9T9\n" + text); };
  EXPECT_EQ(second("4 1 9\nT9X9\n"),
            "9 line 5, column 3: case 2: found 'T9X9', in which 'X' is not a card (A, 2 to 9, T or "
            "10, J, Q, K)");
  EXPECT_EQ(second("4 1 9\nT9T9K\n"),
            "9 line 5, column 5: case 2: the deck is longer than the 4 cards that its header says");
  EXPECT_THAT(second("4 1 9\nT9T9\n23\n"),
              testing::StartsWith("9 line 6, column 1: case 2: the deck is longer"));
  EXPECT_THAT(second("5 1 9\nT9T9\n"),
              testing::StartsWith("9 line 6, column 1: case 2: the deck is shorter"));
  EXPECT_EQ(second("4 10 9\nT9T9\n"),
            "9 line 4, column 6: case 2: the minimum bet 10 is above the maximum bet 9");
  EXPECT_THAT(second(""), testing::StartsWith("9 line 4, column 1: case 2: the input ends"));
  EXPECT_THAT(second("99999999999999999999 1 9\n"),
              HasSubstr("case 2: the number of cards: found '99999999999999999999'"));
  EXPECT_THAT(second("500000000 1 9\nT9\n"), HasSubstr("ends after 2 of 500,000,000 cards"));
  EXPECT_THAT(second("0 1 9\n4 1 9\nT9T9"),
              HasSubstr("9 0 line 5, column 1: case 3: found '4 1 9', expected the end"));
}

TEST(BlackjackJudge, AShortDeckDoesNotEatTheNextHeader) {
  for (const char* header : {"23 5 9", "4 5 9", "100 10 100"}) {
    for (const char* size : {"6", "7", "8"}) {
      EXPECT_THAT(judged(std::string("2\n") + size + " 1 9\nT9T9\n" + header + "\nT9T9\n"),
                  testing::StartsWith("line 4, column 1: case 1: the deck is shorter"))
          << header << size;
    }
  }
}

TEST(BlackjackJudge, ADeckThatRunsOnGetsNoAnswer) {
  for (const char* more : {"23", "23 ", "2 3 K", "a♠ 10♥"}) {
    EXPECT_THAT(judged(std::string("2\n4 1 9\nT9T9\n") + more + "\n0 1 1\n"),
                testing::StartsWith("line 4, column 1: case 1: the deck is longer"))
        << more;
  }
}

TEST(BlackjackJudge, ThreadsChangeNothing) {
  std::string text = "401\n";
  for (int i = 0; i < 400; ++i) text += "5200 2 50\n" + to_string(deal(100, i)) + '\n';
  EXPECT_EQ(judged(text, 1 << 20, 4), judged(text));
  EXPECT_THAT(judged(text, 1 << 20, 4), HasSubstr("line 802, column 1: case 401"));
}

}  // namespace
}  // namespace faceup::test
