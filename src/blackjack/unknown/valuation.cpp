#include "blackjack/unknown/valuation.hpp"

namespace faceup::blackjack {

Valuation::Valuation(const HandValues& values, HandId id, Hand hand, int hands,
                     const Choices& its_choices)
    : chance(values.chance(id)),
      lost_to_peek(is_natural(values.rules(), hand, hands) ? 0 : values.lost_to_peek(id)),
      in_play(values.in_play(id)),
      insurance(insurance_value(values.chance_with_natural(id) / chance) * chance),
      insurance_gain(values.insurance_gain(id)),
      choices(its_choices) {}

void Valuation::add(const Valuation& other, double times) {
  chance += times * other.chance;
  lost_to_peek += times * other.lost_to_peek;
  in_play += times * other.in_play;
  insurance += times * other.insurance;
  insurance_gain += times * other.insurance_gain;
  includes_insurance |= other.includes_insurance;
  choices.add(other.choices, times);
}

}  // namespace faceup::blackjack
