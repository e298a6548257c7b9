#include "pinochle/meld_rules.hpp"

#include <string_view>

namespace faceup::pinochle {

MeldValue value_of(const Rules& rules, MeldKind kind) {
  switch (kind) {
    case MeldKind::run:
      return rules.run;
    case MeldKind::royal_marriage:
      return rules.trump_marriage;
    case MeldKind::spare:
      return {.points = {rules.run_spare}};
    case MeldKind::dix:
      return rules.dix;
    case MeldKind::marriage:
      return rules.marriage;
    case MeldKind::pinochle:
      return rules.pinochle;
    case MeldKind::aces:
      return rules.aces;
    case MeldKind::kings:
      return rules.kings;
    case MeldKind::queens:
      return rules.queens;
    case MeldKind::jacks:
      return rules.jacks;
  }
  return {};
}

std::string name_of(MeldKind kind, int copies) {
  constexpr std::array<std::string_view, kMaxCopies> kMultiples = {"", "double ", "triple ",
                                                                   "quadruple "};
  constexpr std::array<std::string_view, 10> kNames = {
      "run",      "royal marriage", "spare",        "dix",           "marriage",
      "pinochle", "aces around",    "kings around", "queens around", "jacks around"};
  return std::string(kMultiples[copies - 1]).append(kNames[static_cast<int>(kind)]);
}

MeldItem item_of(const FoundMeld& found, int copies, Points points) {
  MeldItem item = {name_of(found.kind, copies), {}, points, found.kind, copies};
  for (const Card card : found.cards.cards()) {
    item.cards.add(card, copies);
    if (found.kind == MeldKind::spare) item.name += card.rank == Rank::king ? " king" : " queen";
  }
  return item;
}

}  // namespace faceup::pinochle
