#pragma once

// Blackjack of known order as JSON. A shoe may have millions of rounds, so it is written in pieces.

#include "faceup/blackjack/review.hpp"
#include "faceup/stream.hpp"

namespace faceup::report {

void write_json(const blackjack::Table& table, const blackjack::Plan& plan, const Writer& write);
void write_json(const blackjack::Table& table, const blackjack::Review& review,
                const Writer& write);
void write_json(const blackjack::RoundInPlay& round, const Writer& write);
void write_json(std::span<const blackjack::Card> cards, std::optional<std::uint64_t> seed,
                const Writer& write);

}  // namespace faceup::report
