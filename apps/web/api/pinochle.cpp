#include "faceup/report/pinochle.hpp"

#include <limits>

#include "faceup/report/rules.hpp"
#include "request.hpp"

namespace faceup::web {
namespace {

using namespace pinochle;

Rules rules_of(const Request& request) { return request.rules(preset, parse_rules); }

Hand hand_of(const Request& request, const std::string& field, const Rules& rules) {
  return request.parsed(field, [&](std::string_view text) { return parse_hand(text, rules); });
}

void answer_rules(const Request& request, const Writer& write) {
  write(report::to_json(describe(rules_of(request))));
}

void answer_judge(const Request& request, const Writer& write) {
  Input input(request.text("input"));
  report::write_judge_json(input, Scorer(rules_of(request)), request.has("explain"), 1, write);
}

void answer_deal(const Request& request, const Writer& write) {
  const Rules rules = rules_of(request);
  const std::uint64_t seed = request.number("seed", std::numeric_limits<std::uint64_t>::max());
  write(report::to_json(rules, deal(rules, seed), seed));
}

void answer_meld(const Request& request, const Writer& write) {
  const Rules rules = rules_of(request);
  const Hand hand = hand_of(request, "hand", rules);
  write(report::to_json(rules, meld(Scorer(rules), hand, request.parsed("trump", parse_trump))));
}

void answer_odds(const Request& request, const Writer& write) {
  const Rules rules = rules_of(request);
  const OddsQuestion question = {hand_of(request, "hand", rules), hand_of(request, "seen", rules),
                                 request.count("draw", whole_deck(rules).size()),
                                 request.parsed("trump", parse_trump)};
  write(report::to_json(rules, question, odds(Scorer(rules), question)));
}

void answer_bury(const Request& request, const Writer& write) {
  const Rules rules = rules_of(request);
  const Hand hand = hand_of(request, "hand", rules);
  const TrumpChoice trump = request.parsed("trump", parse_trump);
  write(report::to_json(
      rules, bury(Scorer(rules), hand, trump, request.count("count", whole_deck(rules).size()))));
}

}  // namespace

Commands pinochle_commands() {
  return {{"pinochle rules", answer_rules},
          {"pinochle judge", answer_judge},
          {"pinochle deal", answer_deal},
          {"meld", answer_meld},
          {"odds", answer_odds},
          {"bury", answer_bury}};
}

}  // namespace faceup::web
