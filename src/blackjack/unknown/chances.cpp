#include "blackjack/unknown/chances.hpp"

#include <algorithm>

namespace faceup::blackjack {
namespace {

constexpr int kLongest = Chances::kSizes + std::tuple_size_v<Chances::Weights>;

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

std::array<double, kValues.size()> counts_of(const Shoe& shoe) {
  std::array<double, kValues.size()> counts{};
  for (const Card card : kValues) counts[index_of(card)] = shoe.count(card);
  return counts;
}

}  // namespace

Chances::Chances(const Shoe& shoe) : counts(counts_of(shoe)), factors(kSizes) {
  std::copy_n(reciprocals(shoe.size()).begin(), kSizes, factors.begin());
}

Chances::Chances(const Shoe& shoe, Card pair_card, const Weights& weights)
    : counts(counts_of(shoe)), pair(index_of(pair_card)), factors(kSizes * kSizes) {
  const auto divisors = reciprocals(shoe.size());
  std::array<double, kLongest> falling = {1};
  for (int size = 1; size < kLongest; ++size) {
    falling[size] = falling[size - 1] * std::max(0.0, counts[pair] - size + 1);
  }
  // The hand and the dealer hold at most 21 points each, and a natural is one card more.
  const int most = std::min(kSizes - 1, 42 / value_of(pair_card) + 1);
  for (int pairs = 0; pairs <= most; ++pairs) {
    for (int size = 0; size < kSizes; ++size) {
      double sum = 0;
      for (std::size_t more = 1; more <= weights.size(); ++more) {
        sum += weights[more - 1] * falling[pairs + more] * divisors[size + more];
      }
      factors[pairs * kSizes + size] = sum;
    }
  }
}

}  // namespace faceup::blackjack
