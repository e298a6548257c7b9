#include "faceup/blackjack/judge.hpp"

#include <vector>

#include "blackjack/known/outlook.hpp"
#include "blackjack/known/sweep.hpp"
#include "contest/blackjack/contest_reader.hpp"
#include "core/parallel.hpp"

namespace faceup::blackjack {
namespace {

using Header = ContestReader::Header;

template <class Answer>
struct Batch {
  std::vector<Header> headers;
  Buffer<Card> cards;
  std::vector<Answer> answers;

  /// Stops early when the next case has yet to be typed.
  Supply take(ContestReader& reader, std::size_t enough_cards) {
    constexpr std::size_t kCaseCostInCards = 32;
    headers.clear();
    cards.truncate(0);
    while (const std::optional<Header> header = reader.next(cards)) {
      headers.push_back(*header);
      if (!reader.ready()) return Supply::trickle;
      if (cards.size() + kCaseCostInCards * headers.size() >= enough_cards) return Supply::plenty;
    }
    return Supply::ended;
  }

  template <class Solve>
  void solve_each(const Solve& solve) {
    answers.clear();
    const Card* deck = cards.data();
    for (const Header& header : headers) {
      answers.push_back(solve(header.bets, std::span(deck, header.cards)));
      deck += header.cards;
    }
  }
};

}  // namespace

void judge(Input& input, const Rules& rules, const Context& context,
           const std::function<void(std::span<const Money>)>& answer) {
  // Enough to make the hand-over between threads cheap, and few enough to stay in a core's cache.
  constexpr std::size_t kBatchCards = 200'000;
  validate(rules);
  ContestReader reader(input, kMaxContestCards, context);
  run_in_order<Batch<Money>>(
      {.take = [&](Batch<Money>& batch) { return batch.take(reader, kBatchCards); },
       .work =
           [&](Batch<Money>& batch) {
             Sweep sweep(rules);
             batch.solve_each([&](Bets bets, std::span<const Card> deck) {
               return sweep.best_profit(bets, deck, 0);
             });
           },
       .deliver =
           [&](Batch<Money>& batch) {
             context.check_cancelled();
             answer(batch.answers);
           },
       .abandon = [&] { input.abandon(); }},
      reading_thread_count(context.threads));
}

void explain(Input& input, const Rules& rules, const Context& context,
             const std::function<void(std::span<const ExplainedCase>)>& answer) {
  constexpr std::size_t kBatchCards = 20'000;
  using Cases = Batch<ExplainedCase>;
  validate(rules);
  ContestReader reader(input, kMaxPlanCards, context);
  run_in_order<Cases>({.take = [&](Cases& batch) { return batch.take(reader, kBatchCards); },
                       .work =
                           [&](Cases& batch) {
                             batch.solve_each([&](Bets bets, std::span<const Card> deck) {
                               return ExplainedCase{deck.size(), bets,
                                                    Outlook({rules, bets}, deck, {}).best_plan()};
                             });
                           },
                       .deliver =
                           [&](Cases& batch) {
                             context.check_cancelled();
                             answer(batch.answers);
                           },
                       .abandon = [&] { input.abandon(); }},
                      context.threads);
}

}  // namespace faceup::blackjack
