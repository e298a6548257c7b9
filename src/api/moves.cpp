#include "api/moves.hpp"

#include "api/seed.hpp"
#include "core/words.hpp"

namespace faceup::api {
namespace {

using Phase = pinochle::Round::Phase;

std::uint64_t seed_for_moves(const Request& request, const Context& context) {
  if (request.has("moves") && !request.has("seed"))
    throw InputError("missing: give the seed of the deal that the moves were made in", {},
                     request.source("seed"));
  return seed_of(request, context);
}

int first_dealer(const Request& request, const pinochle::Rules& rules) {
  const int players = player_count(rules);
  return request.count("dealer", 1, players).value_or(players) - 1;
}

}  // namespace

SeededRound::SeededRound(const Request& request, const Context& context,
                         const pinochle::Rules& rules)
    : SeededRound{rules, seed_for_moves(request, context), first_dealer(request, rules)} {}

SeededRound::SeededRound(const pinochle::Rules& rules, std::uint64_t its_seed, int its_dealer)
    : seed(its_seed), dealer(its_dealer), round(rules, deal(rules, seed), dealer) {}

SeededRound SeededRound::next() const {
  return {round.scorer().rules(), seed + 1, (dealer + 1) % round.players()};
}

void SeededRound::make(std::string_view move) {
  const pinochle::Rules& rules = round.scorer().rules();
  switch (round.phase()) {
    case Phase::auction:
      for (const pinochle::Call& call : parse_calls(move)) call ? round.bid(*call) : round.pass();
      return;
    case Phase::naming_trump:
      return round.name_trump(parse_trump_suit(move));
    case Phase::burying:
      return round.bury(parse_hand(move, rules));
    case Phase::passing:
    case Phase::passing_back:
      return round.give(parse_hand(move, rules));
    case Phase::tricks:
      for (const pinochle::Card card : parse_cards(move, rules)) round.play(card);
      return;
    case Phase::over:
      throw InputError(formatted("found {} after the deal has ended", in_quotes(trimmed(move))));
  }
}

std::vector<std::string> SeededRound::moves() const {
  std::vector<std::string> calls;
  for (const pinochle::Call& call : round.calls())
    calls.push_back(call ? std::to_string(*call) : "pass");
  std::vector<std::string> cards;
  if (round.has_tricks()) {
    for (const pinochle::Card card : round.tricks().cards_played())
      cards.push_back(to_string(card));
  }
  const bool named = round.trump() != pinochle::Trump::none;
  std::vector<std::string> all = {joined(calls, " "),
                                  named ? std::string(to_string(round.trump())) : "",
                                  to_string(round.buried()),
                                  to_string(round.passed((round.bidder() + 2) % round.players())),
                                  to_string(round.passed(round.bidder())),
                                  joined(cards, " ")};
  std::erase(all, "");
  return all;
}

void each_move(const Request& request, const std::function<void(std::string_view)>& make) {
  request.read("moves", [&](std::string_view text) {
    for (int number = 1; const std::string_view move : parts_of(text)) {
      try {
        if (trimmed(move).empty() || move == "-") throw InputError("found nothing");
        make(move);
      } catch (const InputError& error) {
        throw InputError(formatted("move {}: {}", number, error.reason()));
      }
      ++number;
    }
  });
}

void put_origin(Json& json, const SeededRound& dealt) {
  json.put("seed", std::to_string(dealt.seed));
  json.put("dealer", dealt.dealer + 1);
}

void put_contract(Json& json, const pinochle::Round& round) {
  json.put("bid", round.high_bid() == 0 ? std::nullopt : std::optional(round.high_bid()));
  json.put("bidder", round.high_bid() == 0 ? std::nullopt : std::optional(round.bidder() + 1));
  json.put("trump", to_string(round.trump()));
}

void put_score(Json& json, const pinochle::Round& round) {
  json.key("score").object([&] {
    json.put("made", round.score().made);
    json.put("bidders", round.score().bidders);
    json.put("defenders", round.score().defenders);
    json.key("players").array([&] {
      for (int player = 0; player < round.players(); ++player) json.value(round.score_of(player));
    });
  });
}

}  // namespace faceup::api
