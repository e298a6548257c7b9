#include "faceup/report/pinochle.hpp"

#include "faceup/pinochle/judge.hpp"
#include "faceup/report/rules.hpp"
#include "report/json.hpp"
#include "report/json_stream.hpp"

namespace faceup::report {
namespace {

using namespace pinochle;

Json cards_json(const Hand& hand) {
  Json cards = Json::array();
  for (const Card card : hand.cards()) cards.push_back(to_string(card));
  return cards;
}

Json items_json(const Meld& meld) {
  Json items = Json::array();
  for (const MeldItem& item : meld.items) {
    items.push_back(
        {{"name", item.name}, {"cards", cards_json(item.cards)}, {"points", item.points}});
  }
  return items;
}

Json with_chance(Json object, const Odds& odds, Ways ways) {
  object["ways"] = to_string(ways);
  object["chance"] = odds.chance(ways);
  return object;
}

Json kitty_json(const Odds& odds, const KittyOdds& kitty) {
  Json helpful = Json::array();
  for (const HelpfulCard& card : kitty.helpful) {
    helpful.push_back(
        with_chance({{"card", to_string(card.card)}, {"unseen", card.unseen}, {"gain", card.gain}},
                    odds, card.ways));
  }
  return {{"meld_now", kitty.meld_now},
          {"improves", with_chance(Json::object(), odds, kitty.improving)},
          {"helpful", helpful}};
}

void write_explanation(JsonStream& json, const Scorer& scorer, const ContestCase& scored) {
  const auto write_cards = [&](const Hand& hand) {
    json.list(hand.cards(), [&](Card card) { json << '"' << to_string(card) << '"'; });
  };
  json << R"(,"trump":")" << to_string(scored.trump) << R"(","hand":)";
  write_cards(scored.hand);
  json << R"(,"melds":)";
  json.list(explain(scorer, scored), [&](const NumberedMeld& meld) {
    json << R"({"case":)" << meld.number << R"(,"name":")" << meld.item.name << R"(","cards":)";
    write_cards(meld.item.cards);
    json << R"(,"points":)" << meld.item.points << '}';
  });
}

}  // namespace

std::string to_json(const Rules& rules, const Meld& meld) {
  Json by_trump = Json::object();
  Json may_name = Json::array();
  for (const Suit suit : kSuits) {
    const std::string letter(1, letter_of(suit));
    by_trump[letter] = meld.by_trump[static_cast<int>(suit)];
    if (meld.may_name[static_cast<int>(suit)]) may_name.push_back(letter);
  }
  return result_text({{"trump", to_string(meld.trump)},
                      {"total", meld.total},
                      {"melds", items_json(meld)},
                      {"by_trump", by_trump},
                      {"may_name", may_name},
                      {"roundhouse", meld.roundhouse},
                      {"hand", cards_json(meld.hand)}},
                     describe(rules));
}

std::string to_json(const Rules& rules, const BuryAdvice& advice) {
  const Points total = advice.options.front().kept.total;
  Json options = Json::array();
  for (const BuryOption& option : advice.options) {
    options.push_back({{"bury", cards_json(option.bury)},
                       {"meld", option.kept.total},
                       {"cost", total - option.kept.total},
                       {"gives_up", option.gives_up},
                       {"keep", cards_json(option.kept.hand)},
                       {"melds", items_json(option.kept)}});
  }
  return result_text({{"trump", to_string(advice.trump)},
                      {"total", total},
                      {"before", advice.before},
                      {"options", options}},
                     describe(rules));
}

std::string to_json(const Rules& rules, const Deal& deal, std::uint64_t seed) {
  Json hands = Json::array();
  for (const Hand& hand : deal.hands) hands.push_back(cards_json(hand));
  return result_text({{"seed", std::to_string(seed)},
                      {"hands", hands},
                      {"kitty", cards_json(deal.kitty)},
                      {"stock", cards_json(deal.stock)}},
                     describe(rules));
}

std::string to_json(const Rules& rules, const OddsQuestion& question, const Odds& odds,
                    std::optional<Points> at_least) {
  Json json = {{"deals", to_string(odds.deals)},
               {"mean", odds.mean()},
               {"trump", to_string(question.trump)},
               {"draw", odds.draw},
               {"unseen", odds.unseen}};
  if (at_least)
    json["at_least"] = with_chance({{"meld", *at_least}}, odds, odds.at_least(*at_least));
  Json distribution = Json::array();
  Ways this_or_more = odds.deals;
  for (const MeldTotal& total : odds.distribution) {
    distribution.push_back({{"meld", total.meld},
                            {"ways", to_string(total.ways)},
                            {"at_least", odds.chance(this_or_more)}});
    this_or_more -= total.ways;
  }
  json["distribution"] = std::move(distribution);
  json["melds"] = Json::array();
  for (const MeldChance& meld : odds.melds)
    json["melds"].push_back(with_chance({{"name", meld.name}}, odds, meld.ways));
  if (odds.kitty) json["kitty"] = kitty_json(odds, *odds.kitty);
  return result_text(std::move(json), describe(rules));
}

std::string write_judge_json(Input& input, const Scorer& scorer, bool explain, int threads,
                             const Writer& write) {
  JsonStream json(write);
  std::string warning;
  write_list(describe(scorer.rules()), "cases", write, [&] {
    warning = judge(input, scorer, threads, [&](std::span<const ContestCase> cases) {
      for (const ContestCase& scored : cases) {
        json.next_item();
        json << R"({"score":)" << scored.score;
        if (explain) write_explanation(json, scorer, scored);
        json << '}';
      }
      json.flush();
    });
    return warning;
  });
  return warning;
}

}  // namespace faceup::report
