#include "faceup/blackjack/rules.hpp"

#include <fmt/format.h>

#include <array>
#include <numeric>

#include "core/rule_book.hpp"
#include "faceup/error.hpp"
#include "faceup/words.hpp"

namespace faceup::blackjack {
namespace {

constexpr std::array kPresets = {
#include "blackjack_presets.inc"
};

constexpr Money kMaxNaturalPays = Money::whole(100);

std::string odds_text(std::optional<Money> pays) {
  if (!pays) return "none";
  const std::int64_t common = std::gcd(pays->hundredths(), 100);
  return fmt::format("{}:{}", pays->hundredths() / common, 100 / common);
}

std::optional<Money> parse_odds(const RuleValue& value) {
  constexpr std::string_view kExpected =
      R"("none" or odds such as "3:2" that are exact in hundredths and at most 100:1)";
  constexpr std::uint64_t kMaxTerm = 1'000'000;
  const auto* text = std::get_if<std::string>(&value);
  if (text != nullptr && lower_case(*text) == "none") return std::nullopt;
  const std::size_t colon = text != nullptr ? text->find(':') : std::string::npos;
  if (colon == std::string::npos) refuse(value, kExpected);
  const std::uint64_t won = 100 * parse_number(trimmed(text->substr(0, colon)), 1, kMaxTerm);
  const std::uint64_t staked = parse_number(trimmed(text->substr(colon + 1)), 1, kMaxTerm);
  const Money pays = Money::from_hundredths(static_cast<std::int64_t>(won / staked));
  if (won % staked != 0 || pays > kMaxNaturalPays) refuse(value, kExpected);
  return pays;
}

RuleKeys keys_of(Rules& rules) {
  return {
      number_key("decks", "decks in the shoe, where no shoe is given", rules.decks, 1, kMaxDecks),
      flag_key("dealer_hits_soft_17", "the dealer draws to a soft 17", rules.dealer_hits_soft_17),
      {{"natural_pays",
        "odds paid on a natural, or none for no naturals",
        odds_text(rules.natural_pays),
        {}},
       [&rules](const RuleValue& value) { rules.natural_pays = parse_odds(value); }},
      word_key("hole_card", "the dealer's hole card", rules.hole_card, {"peek", "none"}),
      word_key("double", "totals that may double", rules.doubling,
               {"any", "9-11", "10-11", "none"}),
      flag_key("double_after_split", "a split hand may double", rules.double_after_split),
      number_key("split_hands", "most hands after splitting; 1 is no split", rules.split_hands, 1,
                 kMaxSplitHands),
      flag_key("resplit_aces", "split aces may split again", rules.resplit_aces),
      flag_key("hit_split_aces", "split aces may hit and double", rules.hit_split_aces),
      word_key("surrender", "when the player may surrender", rules.surrender,
               {"none", "late", "early"}),
      flag_key("insurance", "insurance is offered against an ace", rules.insurance),
      flag_key("hit_21", "the player may act on a total of 21", rules.hit_21),
      flag_key("may_leave", "the player may stop before the shoe ends", rules.may_leave),
  };
}

void check_combination(const Rules& rules) {
  if (rules.insurance && !rules.natural_pays) {
    throw InputError(
        "insurance is a bet on the dealer's natural, and natural_pays is none: "
        "set insurance=false, or pay naturals");
  }
  if (rules.surrender == Surrender::late && rules.hole_card == HoleCard::none) {
    throw InputError(
        "late surrender follows the dealer's peek, and hole_card is none: "
        "set surrender to early or none");
  }
}

constexpr TypedRuleBook<Rules> kBook = {{"blackjack", kPresets}, keys_of, check_combination};

}  // namespace

std::span<const Preset> presets() { return kPresets; }

Rules preset(std::string_view name, const Settings& settings) {
  return kBook.preset(name, settings);
}
Rules parse_rules(std::string_view toml, const Settings& settings) {
  return kBook.parse(toml, settings);
}
void validate(const Rules& rules) { kBook.validate(rules); }
RuleSheet describe(const Rules& rules) { return kBook.describe(rules); }

}  // namespace faceup::blackjack
