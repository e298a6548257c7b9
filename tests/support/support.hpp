#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <functional>
#include <initializer_list>
#include <map>
#include <string>
#include <vector>

#include "faceup/blackjack/card.hpp"
#include "faceup/blackjack/rules.hpp"
#include "faceup/money.hpp"
#include "faceup/pinochle/hand.hpp"
#include "faceup/stream.hpp"

namespace faceup {

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name
inline void PrintTo(Money amount, std::ostream* out) { *out << to_string(amount); }

}  // namespace faceup

namespace faceup::test {

using testing::ElementsAre;
using testing::HasSubstr;

/// The message of the InputError that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

/// An input that hands over that many bytes at a time.
Input in_pieces(std::string text, std::size_t piece);

/// Calls `check` under each instruction set that this processor has.
void each_simd(const std::function<void()>& check);

using Row = std::map<std::string, std::string>;

/// A table of outside values, from tests/reference.
std::vector<Row> reference(const std::string& file, char separator = '\t');
/// A `set` column.
Settings settings_of(const Row& row);

// Generators, for use inside a property.

int pick(int min, int max);
template <class T>
T pick(std::initializer_list<T> options) {
  return options.begin()[pick(0, static_cast<int>(options.size()) - 1)];
}
inline bool pick_flag() { return pick(0, 1) == 1; }

blackjack::Rules any_blackjack_rules();
/// Often of a few ranks only, which brings splits, naturals and long hands.
std::vector<blackjack::Card> any_shoe(int min_cards, int max_cards);
/// Half of the tables pay more for more cards; the rest are arbitrary.
pinochle::Rules any_pinochle_rules();
/// Takes cards out of `from`, often of a few kinds only.
pinochle::Hand any_hand(pinochle::Hand& from, int cards);
pinochle::TrumpChoice any_trump_choice();

}  // namespace faceup::test
