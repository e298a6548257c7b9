#include "api/moves.hpp"
#include "api/seed.hpp"
#include "core/words.hpp"

namespace faceup::api::pinochle_game {

using namespace pinochle;

namespace {

constexpr std::uint64_t kMaxTarget = 1'000'000'000'000;
constexpr std::size_t kMaxDeals = 1000;

void write(const Request& request, const Context& context, Json& json) {
  const Answer game = answer(request, context);
  json.objects("deals", game.lines, [&](const Answer::Line& line) {
    put_origin(json, line.dealt);
    put_contract(json, line.dealt.round);
    put_score(json, line.dealt.round);
    json.list("totals", line.totals);
  });
  json.list("totals", game.sheet.totals());
  json.put("target", game.sheet.target());
  json.list("winners", game.sheet.winners(), [](int player) { return player + 1; });
  if (game.sheet.winners().empty()) {
    json.key("next").object([&] {
      put_origin(json, game.next);
      json.list("moves", game.next.moves());
    });
  }
  put_rules(json, pinochle_rules(request)->sheet);
}

}  // namespace

Answer answer(const Request& request, const Context& context) {
  const Rules rules = pinochle_rules(request)->rules();
  const auto target = request.number("target", 1, kMaxTarget).value_or(usual_target(rules));
  Answer game = {{}, {rules, static_cast<std::int64_t>(target)}, {request, context, rules}};
  each_move(request, [&](std::string_view move) {
    if (!game.sheet.winners().empty())
      throw InputError(formatted("found {} after the game has ended", in_quotes(trimmed(move))));
    if (game.lines.size() == kMaxDeals)
      throw InputError(formatted("a game has at most {} deals", with_commas(kMaxDeals)));
    game.next.make(move);
    if (game.next.round.phase() != Round::Phase::over) return;
    game.sheet.add(game.next.round);
    game.lines.push_back({game.next, game.sheet.totals()});
    game.next = game.next.next();
  });
  return game;
}

Command command() {
  return {.name = "pinochle game",
          .summary = "The score sheet of a game, from the moves of its deals",
          .example = R"(faceup pinochle game --seed 7 --target 100 --moves "25 pass")",
          .fields = {kSeedField,
                     kDealerField,
                     kMovesField,
                     {"target", Field::Type::number, "N",
                      "The points that win; the default is 150, or 500 with a double deck, times "
                      "the scale"}},
          .write = write};
}

}  // namespace faceup::api::pinochle_game
