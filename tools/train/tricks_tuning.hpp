#pragma once

// Tunes the trained networks on whole searches, by an evolution strategy (Salimans and others,
// "Evolution Strategies as a Scalable Alternative to Reinforcement Learning", 2017).
//
// Training sees what a card costs in its own turn. It cannot see what the card's proof saves
// later: one that takes its points early, say, fits more positions. So the same deals are solved
// with the weights moved one way at random and with them moved the other way, and the weights
// follow the smaller count of nodes.

#include <cmath>
#include <functional>
#include <vector>

#include "core/lists.hpp"
#include "core/pieces.hpp"
#include "core/split_mix.hpp"
#include "pinochle/tricks/solver.hpp"

namespace faceup::pinochle::tricks {

/// A network in floats, with the few directions in which it may move. Counts of nodes are too noisy
/// to tune each weight by itself.
class TunedNetwork {
 public:
  explicit TunedNetwork(const OrderingNetwork& network) {
    for (const auto& row : network.features)
      weights_.insert(weights_.end(), row.begin(), row.end());
    weights_.insert(weights_.end(), network.units.begin(), network.units.end());
    using namespace feature;
    for (int at = kUnitsRow * kUnits; at < std::ssize(weights_); ++at) add_scaling(at, at + 1);
    for (const Feature group : {kShareWanted, kTrumps, kOnTable, kHolding, kRank, kStanding,
                                kTrickWinner, kHistory, kNearHistory})
      add_scaling(group.first * kUnits, group.end() * kUnits);
    add_bonuses();
  }

  [[nodiscard]] std::size_t directions() const { return directions_.size(); }

  /// Once it has gone so many steps in each direction.
  [[nodiscard]] OrderingNetwork moved(std::span<const float> steps) const {
    std::vector<float> weights = weights_;
    for (std::size_t number = 0; number < directions_.size(); ++number) {
      for (int at = directions_[number].first; const float change : directions_[number].changes)
        weights[at++] += steps[number] * change;
    }
    OrderingNetwork network{};
    for (int row = 0; row <= kUnitsRow; ++row) {
      auto& rounded = row < kUnitsRow ? network.features[row] : network.units;
      for (int unit = 0; unit < kUnits; ++unit) {
        rounded[unit] = static_cast<std::int16_t>(
            std::clamp<long>(std::lrint(weights[row * kUnits + unit]), -kMaxWeight, kMaxWeight));
      }
    }
    return network;
  }

 private:
  static constexpr int kUnits = OrderingNetwork::kUnits;
  static constexpr int kUnitsRow = OrderingNetwork::kFeatures;

  struct Direction {
    int first;
    std::vector<float> changes = {};
  };

  /// A step makes these weights count a fifth more.
  void add_scaling(int first, int end) {
    Direction& direction = directions_.emplace_back(Direction{first});
    for (int at = first; at < end; ++at) direction.changes.push_back(weights_[at] / 5);
  }

  /// A step raises a card's score in proportion to `trait` of its value of that feature.
  template <class Trait>
  void add_bonus(Feature feature, const Trait& trait) {
    // Half of the units are lit, so this is worth about half as much.
    constexpr float kBonus = 800;
    const auto units = std::span(weights_).last(kUnits);
    const float squares = summed(units, [](float unit) { return unit * unit; });
    Direction& direction = directions_.emplace_back(Direction{feature.first * kUnits});
    for (int value = 0; value < feature.values; ++value) {
      for (const float unit : units)
        direction.changes.push_back(static_cast<float>(trait(value)) * kBonus * unit / squares);
    }
  }

  // These take apart the values that move_features.hpp and move_features.cpp put together.
  void add_bonuses() {
    using namespace feature;
    for (const Feature group : {kHistory, kNearHistory}) {
      add_bonus(group, [](int value) { return (value % kHistoryLevels - kMostHistory) / 4.0; });
      for (int memory = 1; memory * kHistoryLevels < group.values; memory *= 2)
        add_bonus(group, [&](int value) { return (value / kHistoryLevels & memory) != 0; });
    }
    add_bonus(kRank, [](int value) { return (value % 6 - 2.5) / 3; });
    add_bonus(kRank, [](int trump_and_rank) { return trump_and_rank >= 6; });
    for (const int rich_or_beats : {1, 4})
      add_bonus(kTrickWinner, [&](int value) { return (value & rich_or_beats) != 0; });
    for (const int winner : {self, partner})
      add_bonus(kTrickWinner, [&](int value) { return value / 8 == winner; });
    add_bonus(kTrickWinner, [](int value) {
      const bool ours = value / 8 == self || value / 8 == partner;
      return value % 2 * (ours ? 0.5 : -0.5);
    });
    add_bonus({kStanding.first, kStandings}, [](int value) { return value % 6 < 2; });
    add_bonus({kStanding.first, kStandings}, [](int value) { return value % 2; });
    for (int side = self; side <= right_enemy; ++side) {
      add_bonus({kStanding[side * kStandings], kStandings}, [](int value) { return value < 6; });
      const Feature holding = {kHolding[side * kHoldings], kCannotTrump};
      add_bonus(holding, [](int value) { return (value - value % 4) / 8.0; });
      add_bonus(holding, [&](int value) { return value / 4 == (side == self ? 1 : 0); });
    }
  }

  /// The features' rows, then the units.
  std::vector<float> weights_;
  std::vector<Direction> directions_;
};

/// One stage of tuning, for the networks of one table.
class Tuning {
 public:
  using Dealer = std::function<Play(std::uint64_t seed)>;

  /// `first` is the place of the table's first network. `deal` gives deals for that table.
  Tuning(const Networks& networks, int first, Dealer deal)
      : networks_(networks), first_(first), deal_(std::move(deal)) {
    for (const OrderingNetwork& network : std::span(networks).subspan(first, kNetworksPerTable))
      tuned_.emplace_back(network);
  }

  /// The steps wander, so the answer is from their mean once they have come near.
  [[nodiscard]] Networks run(int batches, float rate, std::uint64_t& seed) const {
    constexpr std::size_t kTrials = 32;
    Steps steps(kNetworksPerTable * tuned_.front().directions());
    Steps mean = steps;
    const int counted = batches * 3 / 5;
    for (int left = batches; left > 0; --left, seed += kTrials) {
      for (const Steps& slopes : all_pieces(
               kTrials, 0, [&](std::size_t trial) { return slopes_at(steps, seed + trial); }))
        add(steps, slopes, -rate);
      if (left <= counted) add(mean, steps, 1 / static_cast<float>(counted));
    }
    return moved(mean);
  }

 private:
  using Steps = std::vector<float>;

  static Steps& add(Steps& steps, const Steps& more, float times) {
    for (std::size_t at = 0; at < steps.size(); ++at) steps[at] += times * more[at];
    return steps;
  }

  [[nodiscard]] Networks moved(std::span<const float> steps) const {
    Networks networks = networks_;
    for (int place = first_; const TunedNetwork& network : tuned_) {
      networks[place++] = network.moved(steps);
      steps = steps.subspan(network.directions());
    }
    return networks;
  }

  /// A noisy estimate of how the logarithm of the nodes grows in each direction.
  [[nodiscard]] Steps slopes_at(Steps steps, std::uint64_t seed) const {
    constexpr int kDeals = 3;
    SplitMix random(seed);
    Steps signs(steps.size());
    for (float& sign : signs) sign = random.below(2) == 0 ? -1 : 1;
    const Networks one_way = moved(add(steps, signs, 1));
    const Networks other_way = moved(add(steps, signs, -2));
    double rise = 0;
    for (int deal = 0; deal < kDeals; ++deal) {
      const Play play = deal_(random.next());
      std::optional<int> guess;
      rise += cost(play, one_way, guess);
      rise -= cost(play, other_way, guess);
    }
    for (float& sign : signs) sign *= static_cast<float>(rise);
    return signs;
  }

  /// Both ways start from one guess, which takes some luck out of their difference.
  static double cost(const Play& play, const Networks& networks, std::optional<int>& guess) {
    // What an easy deal saves is not worth having.
    constexpr double kFewNodes = 3000;
    Solver solver(play, {.time = std::nullopt}, {}, networks);
    if (!guess) guess = solver.guess(solver.start());
    solver.narrow({solver.start(), widest(solver.start()), *guess}, 1);
    return std::log(static_cast<double>(solver.nodes()) + kFewNodes);
  }

  const Networks& networks_;
  int first_;
  Dealer deal_;
  std::vector<TunedNetwork> tuned_;
};

}  // namespace faceup::pinochle::tricks
