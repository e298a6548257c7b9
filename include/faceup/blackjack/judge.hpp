#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "faceup/blackjack/plan.hpp"
#include "faceup/blackjack/table.hpp"
#include "faceup/context.hpp"
#include "faceup/stream.hpp"

namespace faceup::blackjack {

inline constexpr std::size_t kMaxContestCards = 500'000'000;

/// Answers the contest format, handing over the best profits in order as they become known.
/// `answer` is called by one thread at a time.
///
/// Throws InputError at the first fault, after every answer before it.
void judge(Input& input, const Rules& rules, const Context& context,
           const std::function<void(std::span<const Money>)>& answer);

struct ExplainedCase {
  std::size_t cards = 0;
  Bets bets;
  Plan plan;
};

/// Like `judge`, with the plan behind each answer.
void explain(Input& input, const Rules& rules, const Context& context,
             const std::function<void(std::span<const ExplainedCase>)>& answer);

}  // namespace faceup::blackjack
