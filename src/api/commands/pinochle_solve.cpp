#include <algorithm>

#include "api/tricks.hpp"
#include "core/parallel.hpp"
#include "core/words.hpp"

namespace faceup::api::pinochle_solve {

using namespace pinochle;

namespace {

void put_answer(Json& json, const Answer& solved) {
  const auto& [open, solution] = solved;
  put_outcome(json, open, solution.points);
  json.put("exact", solution.exact());
  json.put("turn", open.play.over() ? std::nullopt : std::optional(open.play.turn() + 1));
  json.objects("cards", solution.cards, [&](const CardValue& value) {
    json.put("card", to_string(value.card));
    put_bounds(json, "points", value.points);
  });
  json.list("line", solution.line, [](Card card) { return to_string(card); });
  put_tricks(json, solved.played_out());
  put_hands(json, open);
}

void put_survey(Json& json, const Survey& found) {
  const auto exact = [](const Contract& contract) { return contract.points.exact(); };
  json.put("exact", std::ranges::all_of(found.contracts, exact));
  json.objects("contracts", found.contracts, [&](const Contract& contract) {
    json.put("seat", contract.seat + 1);
    json.put("trump", letter_of(contract.trump));
    json.put("may_name", contract.may_name);
    json.put("meld", contract.meld);
    put_bounds(json, "points", contract.points);
    json.put("makes", contract.makes);
  });
  put_cards(json, "buried", found.open.deal.kitty);
  put_hands(json, found.open);
}

void write(const Request& request, const Context& context, Json& json) {
  if (!request.has("trump")) return put_survey(json, survey(request, context));
  put_answer(json, answer(request, context));
}

// Only the value, and in a thread's share of the memory.
void answer_row(const Request& request, std::span<std::string> cells) {
  SearchLimits limits = limits_of(request);
  const auto threads = static_cast<std::size_t>(thread_count(request.limited(0).threads));
  limits.megabytes = std::max(limits.megabytes / threads, SearchLimits::kLeastMegabytes);
  const OpenPlay open = open_play(request, {});
  const Bounds points = open.with_buried(trick_points(open.play, limits).points);
  // In quotes, the bounds are both a cell of a CSV and a JSON value.
  cells[0] = points.exact() ? std::to_string(points.low)
                            : formatted("\"{} to {}\"", points.low, points.high);
}

Contract contract_of(const OpenHands& open, int seat, Suit trump, const SearchLimits& limits,
                     const Context& context) {
  const Rules& rules = open.rules();
  const Scorer& scorer = open.chosen->scorer;
  std::vector<Hand> hands = open.deal.hands;
  std::ranges::rotate(hands, hands.begin() + seat);
  const Play play(trick_rules(rules), hands, trump);
  Contract contract = {seat, trump, scorer.may_name(hands[0][trump]), 0, {}, 0};
  for (int place = 0; place < play.players(); ++place) {
    if (on_bidders_side(place, play.players()))
      contract.meld += scorer.total(hands[place], as_trump(trump));
  }
  contract.points =
      trick_points(play, limits, context).points + play.rules().points(open.deal.kitty);
  contract.makes = worth(rules, {contract.meld, contract.points.low}) / rules.scale * rules.scale;
  return contract;
}

}  // namespace

Play Answer::played_out() const {
  Play play = open.play;
  for (const Card card : solution.line) play.play(card);
  return play;
}

Answer answer(const Request& request, const Context& context) {
  const SearchLimits limits = limits_of(request);
  const OpenPlay open = open_play(request, context);
  Solution solution = solve(open.play, limits, context);
  solution.points = open.with_buried(solution.points);
  for (CardValue& value : solution.cards) value.points = open.with_buried(value.points);
  return {open, solution};
}

Survey survey(const Request& request, const Context& context) {
  for (const std::string_view field : {"played", "leader", "buried", "bid"}) {
    if (request.has(field))
      throw InputError(formatted("{} needs {}", request.source(field), request.source("trump")));
  }
  const SearchLimits limits = limits_of(request);
  Survey found = {open_hands(request, context), {}};
  const int count = static_cast<int>(found.open.deal.hands.size() * kSuits.size());
  const auto began = std::chrono::steady_clock::now();
  for (int done = 0; done < count; ++done) {
    // Up to twice an even share of the time left, since most need far less.
    SearchLimits share = limits;
    if (limits.time) {
      const auto spent = std::chrono::duration_cast<std::chrono::milliseconds>(
          std::chrono::steady_clock::now() - began);
      share.time = (*limits.time - spent) * 2 / (count - done + 1);
    }
    Context part = context;
    part.progress = [&](double of_part) { context.step(done + of_part, count); };
    found.contracts.push_back(contract_of(found.open, done / 4, kSuits[done % 4], share, part));
  }
  return found;
}

Command command() {
  return {.name = "pinochle solve",
          .summary = "The tricks with all hands open and best play by all",
          .example = "faceup pinochle deal --seed 7 | faceup pinochle solve --trump S --bid 25",
          .fields = trick_fields(false),
          .write = write,
          .batch = {.reads = {{"hands", true}, {"trump", true}, {"played"}, {"leader"}, {"buried"}},
                    .writes = {{"points"}},
                    .answer = answer_row,
                    .excludes = {"bid"}}};
}

}  // namespace faceup::api::pinochle_solve
