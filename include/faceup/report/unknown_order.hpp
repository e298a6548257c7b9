#pragma once

#include <optional>
#include <string>

#include "faceup/blackjack/advise.hpp"
#include "faceup/blackjack/chart.hpp"
#include "faceup/blackjack/edge.hpp"

namespace faceup::report {

std::string to_json(const blackjack::Rules& rules, const blackjack::Shoe& shoe,
                    const blackjack::Situation& situation, const blackjack::Advice& advice);
std::string to_json(const blackjack::Rules& rules, const blackjack::Shoe& shoe,
                    const blackjack::Chart& chart);
std::string edge_json(const blackjack::Rules& rules, const blackjack::Shoe& shoe, double edge,
                      const std::optional<blackjack::RemovalEffects>& removal = std::nullopt);

/// "the house keeps 0.33%".
std::string edge_in_words(double edge);

}  // namespace faceup::report
