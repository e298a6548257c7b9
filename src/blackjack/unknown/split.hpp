#pragma once

#include "blackjack/unknown/hand_values.hpp"

namespace faceup::blackjack {

/// The value of splitting a pair, and again while fewer than `hands` hands result, weighted like
/// the pair's other values.
///
/// Each split hand takes the action that is best for the same cards unsplit, valued with the pair
/// cards really gone: the strategy that analysts call CDZ-.
double split_value(const HandValues& values, Card card, int hands);

}  // namespace faceup::blackjack
