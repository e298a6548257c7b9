// The counter's drills, against the analyzer, the simulator and a student who counts the cards
// shown.

#include <set>

#include "blackjack/drills/questions.hpp"
#include "blackjack/drills/usual_shoes.hpp"
#include "core/words.hpp"
#include "faceup/blackjack/at_count.hpp"
#include "faceup/blackjack/drills.hpp"
#include "faceup/blackjack/simulate.hpp"
#include "support/counting.hpp"

namespace faceup::test {
namespace {

using namespace blackjack;

CountedGame practised_game() {
  CountedGame game = {.rules = preset("strip"), .ramp = parse_ramp("10,10,25,50,100")};
  game.counting.deck_estimate = DeckEstimate::half;
  return game;
}

std::vector<Card> cards_in(const std::vector<std::string>& codes) {
  return parse_cards(joined(codes, " "));
}

/// The number that ends a sentence such as "The running count is +3."
double number_in(const std::string& fact) { return std::stod(fact.substr(fact.rfind(' '))); }

Situation situation_in(const Question& question) {
  return {cards_in(question.piles.back().cards), cards_in(question.piles.front().cards).front()};
}

/// Answers each question with what `right` gives for it.
template <class Right>
std::vector<Mark> sit(Drill& drill, const Right& right) {
  while (drill.question() != nullptr) drill.answer(right(*drill.question()));
  return {drill.marks().begin(), drill.marks().end()};
}

TEST(BlackjackDrills, TheTraysWordsAreAsGoodAsALook) {
  for (int shoe = 52; shoe <= 8 * 52; shoe += 52) {
    for (int dealt = 0; dealt < shoe; ++dealt) {
      const std::string words = tray_of(dealt, shoe).in_words;
      const double held = std::stod(words.substr(words.find("about") + 5));
      EXPECT_NEAR(words.find("cards") == std::string::npos ? 52 * held : held, dealt,
                  tray_slack(shoe));
    }
  }
}

TEST(BlackjackDrills, TheChartsAnswersAndPricesAreTheAnalyzers) {
  for (const char* name : {"strip", "european", "downtown"}) {
    const CountedGame game = {preset(name)};
    const auto drill = make_drill(DrillKind::chart, game, 100, {.seed = 3, .questions = 60});
    std::set<std::string> asked;
    while (const Question* question = drill->question()) {
      const Advice advice =
          advise(game.rules, Shoe::of_decks(game.rules.decks), situation_in(*question));
      const ActionValue worst = std::ranges::min(advice.values, {}, &ActionValue::value);
      const double best = std::ranges::max(advice.values, {}, &ActionValue::value).value;
      EXPECT_EQ(
          std::ranges::count_if(advice.values,
                                [&](const ActionValue& each) { return each.value > best - 0.004; }),
          1);
      const bool is_new =
          asked.insert(joined(question->piles.back().cards, "") + question->piles.front().cards[0])
              .second;
      const Mark mark = drill->answer(name_of(is_new ? worst.action : advice.best));
      EXPECT_EQ(lower_case(mark.right), name_of(advice.best));
      EXPECT_EQ(mark.correct, !is_new);
      EXPECT_EQ(mark.repeated, !is_new);
      if (is_new) {
        EXPECT_THAT(mark.price, HasSubstr(formatted(" {:.1f}% ", 100 * (best - worst.value))));
      }
    }
    EXPECT_EQ(drill->marks().size(), 120);
    EXPECT_EQ(drill->result().answered, 60);
    EXPECT_EQ(drill->result().correct, 0);
  }
}

TEST(BlackjackDrills, AMistakesCostAnHourIsWhatItLosesWhenItIsDealt) {
  // An index play that always holds makes the simulator's player stand on hard 14 against a 7.
  CountedGame game = {.rules = preset("strip"), .penetration = 0};
  const CountedGame right = game;
  game.indices = {{ChartRow::Kind::hard, 14, Card::seven, Action::stand, Action::hit,
                   IndexPlay::When::at_least, -kMaxCount}};
  const Estimate lost = simulate(std::array{game, right}, {.rounds = 4'000'000})
                            .back()
                            .difference.value_or(Estimate());
  const auto drill =
      make_drill(DrillKind::chart, right, 100,
                 {.questions = 4, .missed = {"hard 14 against 7", "hard 14 of 3 cards against 7"}});
  double cost = 0;
  for (const Mark& mark : sit(*drill, [](const Question&) { return "stand"; }))
    cost += !mark.repeated && mark.why.starts_with("Hard 14") && mark.why.ends_with("7: hit.")
                ? mark.cost
                : 0;
  // The pair of sevens is split, so it is no part of either.
  EXPECT_NEAR(cost, 100 * lost.value, 300 * lost.error.value_or(0));
  EXPECT_GT(cost, 0.1);
}

TEST(BlackjackDrills, AMissedQuestionComesBackSoonAndInTheNextDrill) {
  const CountedGame game = practised_game();
  const auto drill = make_drill(DrillKind::running_count, game, 100, {});
  const auto count = [&](const Question& question) {
    const TableCount seen(game.counting, 312, cards_in(question.flashed));
    return formatted("{}", number_in(question.facts.front()) + seen.running_count());
  };
  const std::vector<std::string> first = drill->question()->flashed;
  EXPECT_THAT(error_of([&] { drill->answer("lots"); }), HasSubstr("expected a count"));
  EXPECT_GT(drill->answer("40").cost, 0);
  const std::vector<Mark> marks = sit(*drill, count);
  EXPECT_EQ(marks.size(), 11);
  EXPECT_EQ(marks[4].question.flashed, first);
  EXPECT_EQ(drill->result().correct, 9);
  EXPECT_THAT(error_of([&] { drill->answer("1"); }), HasSubstr("after the drill has ended"));

  const auto next =
      make_drill(DrillKind::running_count, game, 100, {.seed = 2, .missed = drill->missed()});
  EXPECT_EQ(next->missed(), drill->missed());
  EXPECT_EQ(std::ranges::count(sit(*next, count), first,
                               [](const Mark& mark) { return mark.question.flashed; }),
            1);
  EXPECT_THAT(next->missed(), ElementsAre());
}

TEST(BlackjackDrills, ATrueCountIsAskedOnlyWhereAFairLookAtTheTrayGivesIt) {
  for (const int misjudged : {-9, 0, 9}) {
    const auto drill = make_drill(DrillKind::true_count, practised_game(), 100, {.questions = 40});
    sit(*drill, [&](const Question& question) {
      const int left = 312 - question.tray.value_or(Question::DiscardTray()).cards + misjudged;
      return formatted(
          "{}",
          std::floor(number_in(question.facts.front()) / (std::round(left / 26.0) / 2)) + 0.0);
    });
    EXPECT_EQ(drill->result().correct, 40);
  }
  CountedGame game = practised_game();
  game.counting = {system_named("ko").tags};
  EXPECT_THAT(error_of([&] { make_drill(DrillKind::true_count, game, 100, {}); }),
              HasSubstr("no true count"));
}

TEST(BlackjackDrills, IndexPlaysAreAskedOnBothSidesAndAgreeWithTheAdviceAtThatCount) {
  CountedGame game = practised_game();
  game.indices = mapped(PlayList{18}.among(find_usual_indices(game)), &RankedPlay::play);
  const auto drill = make_drill(DrillKind::indices, game, 100, {.questions = 30});
  std::set<std::string> insured;
  sit(*drill, [&](const Question& question) {
    const auto count = static_cast<int>(number_in(question.facts.front()));
    const Advice advice = advise_at_count(game.rules, game.counting, count, situation_in(question));
    if (question.choices.front().answer != "insure") return std::string(name_of(advice.best));
    return *insured.insert(advice.takes_insurance() ? "yes" : "no").first;
  });
  EXPECT_EQ(drill->result().correct, 30);
  EXPECT_EQ(insured.size(), 2);
}

/// Finds each right answer by trying a wrong one first, if need be.
std::vector<std::string> right_answers(Drill& drill) {
  std::vector<std::string> answers;
  while (const Question* question = drill.question()) {
    const std::string guess = question->choices.empty() ? "0" : question->choices.front().answer;
    answers.push_back(drill.answer(guess).right);
    drill.restart();
    for (const std::string& answer : answers) drill.answer(answer);
  }
  return answers;
}

RC_GTEST_PROP(BlackjackDrills, AShoePlayedRightlyIsTheSimulatorsShoe, ()) {
  if (sits_out_but_for_one_in(8)) return;
  CountedGame game = any_counted_game();
  game.penetration = std::max(game.penetration, 0.7);
  game.ramp.bets.back() = Money::whole(pick(1, 2));
  const auto seed = static_cast<std::uint64_t>(pick(0, 1000));
  const auto drill = make_drill(DrillKind::shoe, game, 100, {seed});
  right_answers(*drill);
  RC_ASSERT(drill->result().correct == drill->result().answered);

  std::vector<int> trays;
  std::vector<std::string> news;
  for (const Mark& mark : drill->marks()) {
    const bool opens_a_round = !mark.question.facts.front().starts_with("Your bet");
    if (!opens_a_round || mark.right == "Leave") continue;
    trays.push_back(mark.question.tray.value_or(Question::DiscardTray()).cards);
    news.push_back(mark.question.facts.front());
  }
  const Shoe shoe = Shoe::of_decks(game.rules.decks);
  std::vector<int> dealt;
  play_shoe({game, shoe, Strategy(game.rules, shoe)}, SeededShoe(game.rules.decks, seed).cards(),
            [&](const DealtRound& round) {
              dealt.push_back(round.begun.dealt);
              const Money profit = round.profits[0] + round.profits[1];
              if (dealt.size() < news.size() && round.stance == Stance::play)
                RC_ASSERT(news[dealt.size()].starts_with(profit > Money()   ? "You won"
                                                         : profit < Money() ? "You lost"
                                                                            : "You broke"));
              return true;
            });
  RC_ASSERT(trays == dealt);
}

TEST(BlackjackDrills, AShoeShowsEveryCardThatCounts) {
  CountedGame game = {.rules = preset("strip"), .seats = 3};
  const auto drill = make_drill(DrillKind::shoe, game, 100, {.seed = 5});
  // The count is what a flat bettor is asked for.
  EXPECT_EQ(drill->question()->facts, std::vector<std::string>{"A fresh shoe."});
  std::vector<Card> seen;
  int splits = 0;
  for (const Mark& mark : sit(*drill, [&](const Question& question) {
         const auto split = std::ranges::find(question.choices, "split", &Question::Choice::answer);
         splits += split != question.choices.end() ? 1 : 0;
         if (!question.choices.empty())
           return (split != question.choices.end() ? *split : question.choices[1]).answer;
         for (const Question::Pile& pile : question.piles)
           std::ranges::copy(cards_in(pile.cards), std::back_inserter(seen));
         return formatted("{}", TableCount(game.counting, 312, seen).running_count());
       })) {
    EXPECT_TRUE(mark.correct || !mark.question.choices.empty()) << mark.why;
  }
  EXPECT_GT(seen.size(), 200);
  EXPECT_GT(splits, 0);
}

}  // namespace
}  // namespace faceup::test
