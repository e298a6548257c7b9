// A whole shoe, with each bet and play marked.

#include "blackjack/drills/questions.hpp"
#include "blackjack/drills/watched_round.hpp"
#include "blackjack/simulate/figure_table.hpp"
#include "blackjack/simulate/returns.hpp"

namespace faceup::blackjack {
namespace {

constexpr std::string_view kOnTheEdge = " The count is on the edge, so yours will do too.";

/// What a player does about a round.
struct Wager {
  Money bet;
  /// None for a round that is watched.
  int hands = 0;
  bool leaves = false;

  [[nodiscard]] double stake() const { return as_number(bet) * hands; }
  [[nodiscard]] Question::Choice choice() const {
    if (hands == 0)
      return leaves ? Question::Choice{"leave", "Leave"} : Question::Choice{"0", "Sit out"};
    return {(hands == 2 ? "2x" : "") + to_string(bet),
            (hands == 2 ? "2 × " : "") + amount_text(bet)};
  }

  friend auto operator<=>(const Wager&, const Wager&) = default;
};

class ShoeDrill final : public Drill {
 public:
  ShoeDrill(SharedPrices prices, std::uint64_t seed)
      : prices_(std::move(prices)), table_(prices_->table()), shoe_(table_.rules.decks, seed) {
    for (int count = -kMaxCount; count <= kMaxCount; ++count) {
      for (const Stance before : {Stance::watch, Stance::play}) {
        const Wager wager = wager_at(count, before);
        if (std::ranges::count(wagers_, wager) == 0) wagers_.push_back(wager);
      }
    }
    std::ranges::sort(wagers_, {},
                      [](const Wager& wager) { return std::pair(wager.stake(), wager); });
    rewind();
  }

  [[nodiscard]] const Question* question() const override {
    return now_.question ? &*now_.question : nullptr;
  }
  [[nodiscard]] double done() const override {
    return now_.question ? std::min(static_cast<double>(now_.state.dealt) / table_.cut, 1.0) : 1;
  }

 private:
  struct Progress {
    /// As the round in play began.
    ShoeState state;
    Stance stance = Stance::watch;
    Wager wager = {};
    std::vector<Action> made = {};
    std::optional<WatchedRound::Turn> turn = {};
    std::optional<Question> question = {};
  };

  void rewind() override {
    now_ = {{0, table_.counter.start()}};
    std::string news = "A fresh shoe.";
    if (!is_flat())
      news += formatted(" The running count is {}.", running_text(now_.state.running));
    ask_for_bet({}, std::move(news));
  }

  [[nodiscard]] bool is_flat() const { return wagers_.size() == 1; }

  [[nodiscard]] std::string cost_in_words(double cost) const override {
    return prices_->hourly_in_words("At this rate", cost);
  }

  [[nodiscard]] double shoes_an_hour() const {
    return prices_->pace() / prices_->shoes().rounds_in_a_shoe();
  }

  [[nodiscard]] Wager wager_at(int count, Stance before) const {
    const Stance stance = table_.stance(count, before);
    if (stance != Stance::play || table_.ramp.bet(count) == Money())
      return {.bet = {}, .leaves = stance == Stance::leave};
    return {table_.ramp.bet(count), table_.ramp.hands_at(count)};
  }

  /// For the bets, if the tray is taken to hold so many cards more.
  [[nodiscard]] int bet_count(int misjudged = 0) const {
    int running = table_.bet_counter.start();
    for (int place = 0; place < now_.state.dealt; ++place)
      running += table_.bet_counter.tag(shoe_.cards()[place]);
    return table_.bet_counter.count(running,
                                    std::max(prices_->shoes().unseen(now_.state) - misjudged, 1));
  }

  /// Whether that holds for any fair look at the tray.
  template <class Holds>
  [[nodiscard]] bool could_seem(const Holds& holds) const {
    const int slack = tray_slack(table_.shoe.size());
    return holds(0) || holds(slack) || holds(-slack);
  }

  [[nodiscard]] std::string count_in_words(int running, const Counter& counter, int count) const {
    const std::string words = formatted("The running count is {}", running_text(running));
    if (&counter == &table_.bet_counter && table_.bets_apart)
      return formatted("{}, and the count for the bets {}.", words, signed_count(count));
    return counter.balanced() ? formatted("{}, and the true count {}.", words, signed_count(count))
                              : words + ".";
  }

  // One who always bets the same is asked for the count instead.
  void ask_for_bet(const std::vector<Question::Pile>& last_round, std::string news) {
    now_.turn.reset();
    now_.made.clear();
    now_.question.reset();
    if (now_.state.dealt >= table_.cut) return;
    now_.question = {.prompt = is_flat() ? "What is the running count?" : "What do you bet?",
                     .facts = {std::move(news)},
                     .piles = last_round,
                     .tray = tray_of(now_.state.dealt, table_.shoe.size())};
    if (!is_flat()) now_.question->choices = mapped(wagers_, &Wager::choice);
  }

  void deal_on() {
    const WatchedRound round(table_, shoe_.cards(), now_.state, now_.wager.hands, now_.made);
    now_.turn = round.turn();
    if (now_.turn) {
      now_.question = action_question(now_.turn->choice.open);
      now_.question->facts = {formatted("Your bet is {}.", now_.wager.choice().label)};
      now_.question->piles = round.piles();
      now_.question->tray = tray_of(now_.state.dealt, table_.shoe.size());
      return;
    }
    now_.state = round.end();
    const Money won =
        Money::from_hundredths(round.profit().hundredths() * now_.wager.bet.hundredths() / 100);
    ask_for_bet(round.piles(), now_.wager.hands == 0 ? "You watched that round."
                               : won == Money()      ? "You broke even."
                               : won > Money()       ? formatted("You won {}.", amount_text(won))
                                               : formatted("You lost {}.", amount_text(-won)));
  }

  Mark mark(std::string_view text) override {
    Mark made = now_.turn ? mark_play(*now_.turn, text) : mark_bet(text);
    if (now_.wager.leaves) {
      now_.question.reset();
    } else {
      deal_on();
    }
    return made;
  }

  Mark mark_bet(std::string_view text) {
    if (is_flat()) {
      now_.wager = wagers_.front();
      // The count is put right each round, so the same slip is not charged again.
      return running_count_mark(*prices_, now_.state.running, text, shoes_an_hour());
    }
    const Wager given =
        wagers_[choice_in({.prompt = {}, .choices = mapped(wagers_, &Wager::choice)}, text)];
    const int count = bet_count();
    const Wager right = wager_at(count, now_.stance);
    Mark made = {
        could_seem([&](int off) { return wager_at(bet_count(off), now_.stance) == given; }),
        given.choice().label, right.choice().label,
        count_in_words(now_.state.running, table_.bet_counter, count)};
    if (made.correct && given != right) made.why += kOnTheEdge;
    if (!made.correct) {
      const double cost = prices_->of_bet(count, right.stake(), given.stake());
      made.cost = cost * shoes_an_hour();
      made.price = cost > 0 ? formatted("With its risk, that bet costs {}.", about(cost))
                            : "That costs nothing on average, but is not your plan.";
    }
    now_.wager = given;
    if (given.hands > 0 || table_.stance(count, now_.stance) == Stance::play)
      now_.stance = Stance::play;
    return made;
  }

  Mark mark_play(const WatchedRound::Turn& turn, std::string_view text) {
    const ActionSet open = turn.choice.open;
    const Action given = action_in(open, text);
    const auto count_if = [&](int off) {
      return table_.counter.count(turn.seen.running,
                                  std::max(prices_->shoes().unseen(turn.seen) - off, 1));
    };
    const int count = count_if(0);
    const Action right = table_.own.choose(turn.seat, count);
    Mark made = {
        could_seem([&](int off) { return table_.own.choose(turn.seat, count_if(off)) == given; }),
        action_label(open, given), action_label(open, right),
        formatted("{}: {}{}.", capitalised(hand_in_words(turn.choice)),
                  lower_case(action_label(open, right)),
                  right != table_.others.choose(turn.seat, count) ? ", an index play" : "")};
    if (made.correct && given != right) made.why += kOnTheEdge;
    if (!made.correct) {
      made.why += ' ' + count_in_words(turn.seen.running, table_.counter, count);
      const double loss = prices_->worths(turn.choice, count).loss(right, given);
      const double cost = std::max(loss, 0.0) * now_.wager.stake() / now_.wager.hands;
      made.cost = cost * shoes_an_hour();
      made.price = loss > 0 ? formatted("{} That is {}.", loss_in_words(loss), about(cost))
                            : "At this count it costs nothing, but is not your plan.";
    }
    now_.made.push_back(given);
    return made;
  }

  SharedPrices prices_;
  const CountedTable& table_;
  SeededShoe shoe_;
  /// Each that the player's plan ever makes, from the least.
  std::vector<Wager> wagers_;
  Progress now_;
};

}  // namespace

std::unique_ptr<Drill> shoe_drill(const SharedPrices& prices, const DrillOptions& options,
                                  const Context& /*context*/) {
  if (options.questions || !options.missed.empty())
    throw InputError(
        "a shoe asks what its cards bring, so it takes no number of questions and none that were "
        "missed");
  return std::make_unique<ShoeDrill>(prices, options.seed);
}

}  // namespace faceup::blackjack
