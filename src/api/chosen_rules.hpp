#pragma once

#include <memory>

#include "api/request.hpp"
#include "faceup/blackjack/rules.hpp"
#include "faceup/pinochle/scorer.hpp"

namespace faceup::api {

struct BlackjackRules {
  blackjack::Rules rules;
  RuleSheet sheet;
};

struct PinochleRules {
  pinochle::Scorer scorer;
  RuleSheet sheet;

  [[nodiscard]] const pinochle::Rules& rules() const { return scorer.rules(); }
};

/// Where a blackjack command's cards come from. The rules speak of decks only if they supply them.
struct Decks {
  bool from_rules = true;
  /// In place of the rules' own number.
  std::optional<int> number = std::nullopt;
};

/// The rules that a request's `rules` and `set` ask for, on top of the command's preset. Each
/// thread keeps its last, because most requests and rows have the rules of the one before.
std::shared_ptr<const BlackjackRules> blackjack_rules(const Request& request, Decks decks);
std::shared_ptr<const PinochleRules> pinochle_rules(const Request& request);
/// For the blackjack judge. To read its preset takes as long as a contest deck takes to solve.
blackjack::Rules contest_rules(const Request& request);

/// The rules of whichever game the request names. `base` is for a file that names none.
RuleSheet either_games_rules(const Request& request, std::string_view base);

/// Just their sheets. Blackjack's is for cards that are given, so it says nothing of decks.
RuleSheet blackjack_sheet(const Request& request);
RuleSheet pinochle_sheet(const Request& request);

/// The presets of both games.
std::vector<std::string_view> preset_names();

}  // namespace faceup::api
