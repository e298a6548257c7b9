#pragma once

#include <array>
#include <optional>

#include "faceup/blackjack/rules.hpp"
#include "faceup/blackjack/shoe.hpp"

namespace faceup::blackjack {

/// The value of a round from this shoe with the best play, per unit of the first bet. Insurance is
/// taken wherever it is worth taking. Throws InputError for a shoe so short that a round could run
/// out of cards.
double edge(const Rules& rules, const Shoe& shoe, const Context& context = {});

/// For each of kValues, how `edge` changes when one such card leaves; empty if the shoe has none.
using RemovalEffects = std::array<std::optional<double>, kValues.size()>;

/// `whole` is the shoe's own `edge`, if it is known already.
RemovalEffects removal_effects(const Rules& rules, const Shoe& shoe, const Context& context = {},
                               std::optional<double> whole = std::nullopt);

}  // namespace faceup::blackjack
