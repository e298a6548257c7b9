// Trains the networks that order the trick search's moves, and prints them as weights.inc.
//
// It solves random deals, and now and then tries every card of a turn to see which settles the
// question in the fewest nodes. The networks learn to prefer those cards, and then order the next
// round's searches. Last, they are tuned on whole searches. scripts/train-tricks runs it.

#include <cmath>
#include <cstdio>
#include <random>

#include "core/pieces.hpp"
#include "pinochle/tricks/solver.hpp"
#include "trainer.hpp"
#include "trick_deals.hpp"
#include "tricks_tuning.hpp"

namespace faceup::pinochle::tricks {
namespace {

constexpr int kRounds = 12;
constexpr std::uint64_t kNodesPerRound = 300'000'000;
constexpr std::uint64_t kNodesPerDeal = 1'000'000;
// Far from the seeds that the benchmark deals.
constexpr std::uint64_t kFirstSeed = 1'000'000'000;
// Tuning needs room for the weights to grow.
constexpr int kMostTrained = 127;
static_assert(kMostTrained < kMaxWeight);
constexpr TrainingOptions kOptions = {.steps = 32, .most_steps = kMostTrained, .rate = 0.1F};

using Generator = std::mt19937_64;

/// A turn in which some card works.
struct TrainingSample {
  int network = 0;
  MoveFeatures::OfTurn features{};
  struct TriedMove {
    MoveFeatures::OfSuit of_suit;
    MoveFeatures::OfCard of_card;
    float nodes;
    bool works;
  };
  std::vector<TriedMove> cards;

  auto parts() { return std::tie(network, features, cards); }
};

// Read the scores as log odds of trying each card first. Mostly, lower the expected logarithm of
// the nodes spent; and a little, favour the cheap cards that work, even where their odds are
// long.
std::vector<float> gradients_of(const std::vector<float>& scores, const TrainingSample& sample) {
  std::vector<float> chances = softmax(scores);
  float cheapest = HUGE_VALF;
  for (const TrainingSample::TriedMove& card : sample.cards) {
    if (card.works) cheapest = std::min(cheapest, card.nodes);
  }
  const auto waste = [&](const TrainingSample::TriedMove& card) {
    return std::log(card.nodes / cheapest + (card.works ? 0.0F : 1.0F));
  };
  const auto merit = [&](const TrainingSample::TriedMove& card) {
    return card.works ? cheapest * cheapest / (card.nodes * card.nodes) : 0;
  };
  float expected_waste = 0;
  float merits = 0;
  for (std::size_t i = 0; i < chances.size(); ++i) {
    expected_waste += chances[i] * waste(sample.cards[i]);
    merits += merit(sample.cards[i]);
  }
  for (std::size_t i = 0; i < chances.size(); ++i) {
    chances[i] = 2.4F * chances[i] * (expected_waste - waste(sample.cards[i])) +
                 0.2F * (merit(sample.cards[i]) / merits - chances[i]);
  }
  return chances;
}

// Every duty and count, the usual ones most often, and fewer cards where they make the work harder.
DealKind under_any_rules(DealKind kind, Generator& random) {
  const TrickRules classic = {.counting = Counting::classic, .last_trick = 10};
  const TrickRules fives = {.counting = Counting::fives, .last_trick = 10};
  if (random() % 5 == 0) {
    kind.rules = random() % 4 == 0 ? fives : classic;
    --kind.cards;
  }
  if (random() % 5 == 0) kind.rules.must_beat = static_cast<MustBeat>(1 + random() % 3);
  kind.cards -= kind.rules.must_beat >= MustBeat::trump ? 2 : 0;
  return kind;
}

// Every table, with `fewer` cards than a whole single deck's deal, or than 12 to 18 of a double
// deck's.
DealKind any_kind(Generator& random, int fewer) {
  const DealKind double_deck = {4, 12 + static_cast<int>(random() % 7), true, {.last_trick = 2}};
  const std::uint64_t table = random() % 14;
  DealKind kind = table < 7 ? DealKind() : table < 12 ? DealKind{3, 15} : double_deck;
  kind.cards -= fewer;
  return under_any_rules(kind, random);
}

// Tries the cards in a random order, since each leaves proofs that make the next one cheaper.
TrainingSample try_each(Search& search, const SearchTurn& turn, const MoveList& moves,
                        Generator& random) {
  std::vector<int> cards(moves.size);
  for (int i = 0; i < moves.size; ++i) cards[i] = moves.card(i);
  shuffle(cards, random());
  MoveFeatures features(turn);
  TrainingSample sample = {network_for(turn), features.of_turn(), {}};
  for (const int card : cards) {
    const MoveFeatures::OfSuit of_suit = features.of_suit(turn.board.spots[card].suit);
    sample.cards.push_back({of_suit, features.of_card(card), 0, false});
  }
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const std::uint64_t before = search.nodes();
    const int bound = search.attempt(turn, cards[i]);
    sample.cards[i].works = (bound >= turn.need) == turn.board.bidding(turn.seat);
    // A few nodes either way mean nothing.
    sample.cards[i].nodes = static_cast<float>(search.nodes() - before + 6);
  }
  return sample;
}

struct Gathered {
  std::vector<TrainingSample> samples;
  std::uint64_t nodes = kNodesPerDeal;

  auto parts() { return std::tie(samples, nodes); }
};

Gathered gather(std::uint64_t seed, int fewer, const Networks& networks) {
  Generator random(seed);
  const DealKind kind = any_kind(random, fewer);
  const Play play = random_play(kind, seed, random() % 3 != 0);
  Gathered gathered;
  Solver solver(play, {}, {}, networks);
  Search& search = solver.search();
  // One hard deal should not fill a round.
  search.on_pause = [&] {
    if (search.nodes() > kNodesPerDeal) throw Cancelled();
  };
  bool trying = false;
  search.on_choice = [&](const SearchTurn& turn, const MoveList& moves) {
    // Long endings are dear to try, and leads matter most.
    const int tricks = turn.board.tricks_left;
    const double often =
        tricks > 11 ? 0.003 : std::max(0.04, 0.3 * std::pow(0.6, std::max(0, tricks - 3)));
    if (trying || moves.size < 2 ||
        !std::bernoulli_distribution(turn.pile.size == 0 ? often : often / 2)(random)) {
      return;
    }
    trying = true;
    TrainingSample sample = try_each(search, turn, moves, random);
    trying = false;
    if (std::ranges::any_of(sample.cards, &TrainingSample::TriedMove::works))
      gathered.samples.push_back(std::move(sample));
  };
  try {
    Range range = widest(solver.start());
    Findings findings(range);
    Inquiry{search, solver.start(), findings, range}.mtd_f(solver.guess(solver.start()));
  } catch (const Cancelled&) {
    return gathered;
  }
  gathered.nodes = search.nodes();
  return gathered;
}

// Small deals tell as much in a second as large ones, and what they teach carries over.
void tune(Networks& networks, std::uint64_t seed) {
  constexpr int kStages = 6;
  constexpr int kBatches = 160;
  const std::array<DealKind, 3> tables = {{{3, 12}, {4, 10}, {4, 11, true, {.last_trick = 2}}}};
  for (int stage = 0; stage < kStages; ++stage) {
    for (int table = 0; table < std::ssize(tables); ++table) {
      const auto deal = [&](std::uint64_t its_seed) {
        Generator random(its_seed);
        const DealKind kind = under_any_rules(tables[table], random);
        return random_play(kind, its_seed, random() % 3 != 0);
      };
      const float rate = 0.02F - 0.002F * static_cast<float>(stage);
      networks = Tuning(networks, table * kNetworksPerTable, deal).run(kBatches, rate, seed);
    }
    std::fprintf(stderr, "tuning %d of %d\n", stage + 1, kStages);
  }
}

void train() {
  Generator random(1);
  std::vector<Trainer<OrderingNetwork>> trainers;
  const auto networks = std::make_unique<Networks>();
  while (trainers.size() < networks->size()) trainers.emplace_back(kOptions, random);
  std::uint64_t seed = kFirstSeed;
  for (int round = 0; round < kRounds; ++round) {
    // The first rounds are short and on small endings, while the ordering is poor.
    const int fewer = std::max(1, 6 - 2 * round);
    std::vector<TrainingSample> samples;
    std::uint64_t nodes = 0;
    in_pieces(
        kNodesPerRound, 0,
        [&, first = seed](std::size_t deal) { return gather(first + deal, fewer, *networks); },
        [&](std::size_t, Gathered gathered) {
          std::ranges::move(gathered.samples, std::back_inserter(samples));
          ++seed;
          return (nodes += gathered.nodes) < kNodesPerRound / (fewer > 1 ? 10 : 1);
        });
    for (int pass = 0; pass < 2; ++pass) {
      shuffle(samples, random());
      for (const TrainingSample& sample : samples) {
        trainers[sample.network].learn_cards(
            sample.features, sample.cards,
            [&](const auto& scores) { return gradients_of(scores, sample); });
      }
    }
    std::ranges::transform(trainers, networks->begin(), &Trainer<OrderingNetwork>::rounded);
    std::fprintf(stderr, "round %d of %d: %zu samples\n", round + 1, kRounds, samples.size());
  }
  tune(*networks, seed);
  std::puts(
      "// Made by scripts/train-tricks: the features' layout, then each network's rows and its "
      "units.");
  print_layout(feature::kLast.layout);
  for (const OrderingNetwork& network : *networks) print_network("OrderingNetwork", network);
  std::printf("}}\n");
}

}  // namespace
}  // namespace faceup::pinochle::tricks

int main() try { faceup::pinochle::tricks::train(); } catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
