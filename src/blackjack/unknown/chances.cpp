#include "blackjack/unknown/chances.hpp"

#include <algorithm>

namespace faceup::blackjack {
namespace {

constexpr int kLongest = Chances::kSizes + std::tuple_size_v<Chances::PairWeights>;

/// 1, 1/n, 1/n(n-1), and so on; 0 once the cards run out.
std::array<double, kLongest> reciprocals(int cards) {
  std::array<double, kLongest> values = {1};
  double product = 1;
  for (int size = 1; size < kLongest && size <= cards; ++size) {
    product *= cards - size + 1;
    values[size] = 1 / product;
  }
  return values;
}

}  // namespace

Chances::Chances(const Shoe& shoe, Card pair_card, const PairWeights& weights, int hands)
    : pair(index_of(pair_card)), hands_(hands) {
  take_others_from(shoe);
  // Each hand and the dealer hold at most 21 points, and a hole card that is ruled out is one more.
  const int sizes = kSizes - 21 * (2 - hands);
  const int most = std::min(sizes - 1, (hands + 1) * (21 / value_of(pair_card)) + 1);
  factors.resize(static_cast<std::size_t>(most + 1) * kSizes);
  const auto divisors = reciprocals(shoe.size());
  std::array<double, kLongest> of_pairs = {1};
  for (int size = 1; size < most + std::ssize(weights); ++size)
    of_pairs[size] = of_pairs[size - 1] * std::max(0.0, counts[pair] - size + 1);
  for (int pairs = 0; pairs <= most; ++pairs) {
    std::array<double, std::tuple_size_v<PairWeights>> weighted;
    for (std::size_t more = 0; more < weights.size(); ++more)
      weighted[more] = weights[more] * of_pairs[pairs + more];
    for (int size = pairs; size < sizes; ++size) {
      double sum = 0;
      for (std::size_t more = 0; more < weights.size(); ++more)
        sum += weighted[more] * divisors[size + more];
      factors[pairs * kSizes + size] = sum;
    }
  }
}

void Chances::take_others_from(const Shoe& shoe) {
  for (const Card card : kValues) {
    const int value = index_of(card);
    counts[value] = shoe.count(card);
    double product = falling[value][0] = 1;
    for (int held = 1; held <= hands_ * (21 / value_of(card)); ++held) {
      if (value != pair) product *= counts[value] - (held - 1);
      falling[value][held] = product;
    }
  }
}

}  // namespace faceup::blackjack
