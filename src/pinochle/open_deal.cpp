#include "faceup/pinochle/open_deal.hpp"

#include <algorithm>
#include <utility>

#include "core/words.hpp"
#include "pinochle/deck.hpp"
#include "pinochle/naming.hpp"

namespace faceup::pinochle {
namespace {

/// With every seat's meld, and no tricks.
DealResult before_play(const OpenPlay& open, Ending ending) {
  DealResult result = {open.play.players(), 0, open.bid.value_or(0), ending};
  for (int seat = 0; seat < result.players; ++seat)
    result.hauls[seat].meld = open.scorer.total(open.deal.hands[seat], as_trump(open.play.trump()));
  return result;
}

/// The ways in which a deal can end if the bidders take these points. Best play does not say how
/// two defenders share what is left, so each way of sharing it is one.
std::vector<DealResult> results_with(const OpenPlay& open, Points bidders) {
  if (open.thrown_in()) return {before_play(open, Ending::conceded)};
  DealResult result = before_play(open, Ending::played);
  result.hauls[0].tricks = bidders;
  result.hauls[1].tricks = open.total - bidders;
  if (result.players == 4) return {result};
  Points taken = 0;
  for (const Trick& trick : open.play.tricks()) taken += trick.winner == 2 ? trick.points : 0;
  const Points left = open.total - bidders - open.play.defenders_points();
  const TrickRules& rules = open.play.rules();
  const Points step = rules.counting == Counting::counters ? rules.counter : 1;
  std::vector<DealResult> results;
  for (Points cards = 0; cards <= open.total - rules.last_trick; cards += step) {
    for (const Points share : {cards, cards + rules.last_trick}) {
      if (share > std::max(left, 0)) continue;
      result.hauls[2].tricks = taken + share;
      result.hauls[1].tricks = open.total - bidders - taken - share;
      results.push_back(result);
    }
  }
  return results;
}

/// What `of` gives, if that is the same for all.
template <class Of>
auto common_to(const std::vector<DealResult>& results, const Of& of) {
  const auto first = of(results.front());
  const auto is_same = [&](const DealResult& result) { return of(result) == first; };
  return std::ranges::all_of(results, is_same) ? std::optional(first) : std::nullopt;
}

std::string why_dead(const OpenPlay& open) {
  const Rules& rules = open.rules();
  const std::string reason =
      is_short(rules, open.bidders_meld)
          ? formatted("it takes {} meld to count", std::int64_t{rules.min_meld} * rules.scale)
          : formatted("even all {} trick points would not make it", all_trick_points(rules));
  return formatted("With {} meld the bid is dead, since {}.", open.bidders_meld, reason);
}

/// Empty unless that is sure to leave the defenders less than best play does.
std::string gain_by_throwing_in(const OpenPlay& open, Bounds best) {
  const Rules& rules = open.rules();
  if (rules.throw_in == ThrowIn::never || !open.whole() || open.made(best) != false) return {};
  const auto defenders = [&](const DealResult& result) { return score(rules, result).defenders; };
  const std::int64_t conceded = defenders(before_play(open, Ending::conceded));
  const std::int64_t played = std::ranges::min(mapped(results_with(open, best.high), defenders));
  if (conceded >= played) return {};
  const std::string opening =
      "Throwing in scores better than best play: the bid is lost either way";
  if (open.play.players() == 3) return opening + ", but the defenders get less between them.";
  return formatted("{}, but the defenders get {} in place of {}{}.", opening, conceded, played,
                   best.exact() ? "" : " or more");
}

SearchLimits bid_first(const OpenPlay& open, SearchLimits limits) {
  for (Points points = open.total; points >= 0 && open.made({points, points}) == true; --points)
    limits.needed = points - open.buried_points();
  return limits;
}

}  // namespace

void bury_in(Deal& deal, const Hand& buried, const Rules& rules) {
  if (rules.kitty == 0) throw InputError("these rules have no kitty, so nothing is buried");
  if (buried.size() != rules.kitty) {
    throw InputError(formatted("found {}, but the bidder buries {}", counted(buried.size(), "card"),
                               rules.kitty));
  }
  if (deal.kitty == Hand()) {
    Hand all = deal.stock;
    for (const Hand& hand : deal.hands) all.add(hand);
    buried.each([&](Card card) {
      if (!add_from_deck(all, card, rules))
        throw InputError(one_too_many(rules, card) + ": give the hands without the buried cards");
    });
  } else {
    Hand bidder = deal.hands.at(0);
    bidder.add(deal.kitty);
    if (const std::optional<Card> card = first_lacking(bidder, buried))
      throw InputError(
          formatted("the bidder's hand and the kitty have no {} left to bury", to_string(*card)));
    deal.hands[0] = without(bidder, buried);
  }
  deal.kitty = buried;
}

OpenPlay::OpenPlay(const Scorer& its_scorer, Deal its_deal, Suit trump,
                   std::optional<Points> its_bid, int leader)
    : scorer(its_scorer),
      deal(std::move(its_deal)),
      play(trick_rules(rules()), deal.hands, trump, leader),
      bid(its_bid),
      total(play.rules().last_trick + buried_points()) {
  for (int seat = 0; const Hand& hand : deal.hands) {
    std::int64_t& side = on_bidders_side(seat++, play.players()) ? bidders_meld : defenders_meld;
    side += scorer.total(hand, as_trump(trump));
    total += play.rules().points(hand);
  }
}

// The tricks can be counted in any suit, but no bid stands in one that the bidder could not name.
// A bidder may part with the marriage after naming it, which is believed of a deal that was played.
void OpenPlay::check(const Context& context) const {
  if (whole() && !may_name()) {
    const std::string barred = cannot_be_named(play.trump());
    const auto parted_in = [&](Suit suit) {
      return !play.cards_played().empty() && may_have_named(rules(), deal, suit);
    };
    const bool parted = parted_in(play.trump());
    if (bid && !parted) {
      const bool has_another =
          std::ranges::any_of(kSuits, [&](Suit suit) { return may_name(suit) || parted_in(suit); });
      throw InputError(formatted(
          "{}. {}, or set marriage_to_name_trump=false", barred,
          has_another ? "Give another trump" : "Nor could any other suit be: leave the bid out"));
    }
    context.tell(parted
                     ? "the bidder has no marriage in trump, so it must have been passed or buried"
                     : barred);
  }
  if (!bid) return;
  BidSteps(rules()).note(*bid, context);
  if (rules().throw_in == ThrowIn::must && dead() && !thrown_in())
    context.tell("scored as played, though this table throws in a dead bid");
  if (!whole()) {
    context.tell("these hands are an ending, so the bid is judged on their meld and tricks alone");
  } else if (deal.kitty.size() < rules().kitty) {
    context.tell("no buried cards were given, so their points do not count toward the bid");
  }
}

bool OpenPlay::dead() const {
  return bid && whole() && is_dead(rules(), *bid, bidders_meld, all_trick_points(rules()));
}

std::optional<bool> OpenPlay::made(Bounds bidders) const {
  if (!bid) return std::nullopt;
  if (thrown_in()) return false;
  const auto makes = [&](Points points) {
    return worth(rules(), Haul{bidders_meld, points}) >= *bid;
  };
  if (makes(bidders.low) != makes(bidders.high)) return std::nullopt;
  return makes(bidders.low);
}

std::optional<Score> OpenPlay::score(Bounds bidders) const {
  if (!bid || (!bidders.exact() && !thrown_in())) return std::nullopt;
  return common_to(results_with(*this, bidders.low),
                   [&](const DealResult& result) { return pinochle::score(rules(), result); });
}

std::vector<SeatScore> OpenPlay::seats(Bounds bidders) const {
  const std::vector<DealResult> results = results_with(*this, bidders.low);
  std::vector<SeatScore> seats;
  for (int seat = 0; seat < play.players(); ++seat) {
    SeatScore& each = seats.emplace_back(SeatScore{results.front().hauls[seat].meld});
    if (bidders.exact() && !thrown_in()) {
      each.points = common_to(results, [&](const DealResult& result) {
        return result.hauls[result.players == 4 ? seat % 2 : seat].tricks;
      });
    }
    if (bid && (bidders.exact() || thrown_in())) {
      each.score = common_to(
          results, [&](const DealResult& result) { return score_of(rules(), result, seat); });
    }
  }
  return seats;
}

std::vector<std::string> OpenPlay::remarks(Bounds bidders, std::optional<Bounds> best) const {
  if (!whole() && !bid) return {};
  std::vector<std::string> said;
  if (dead()) said.push_back(why_dead(*this));
  if (thrown_in()) said.emplace_back("It is thrown in, so no trick is played or scored.");
  // Only what holds however the deal ends.
  std::vector<std::string> lost = why_points_are_lost(rules(), results_with(*this, bidders.low)[0]);
  for (const Points points : {bidders.low, bidders.high}) {
    for (const DealResult& result : results_with(*this, points)) {
      const std::vector<std::string> here = why_points_are_lost(rules(), result);
      std::erase_if(lost, [&](const auto& why) { return std::ranges::count(here, why) == 0; });
    }
  }
  said.insert(said.end(), lost.begin(), lost.end());
  if (bid && bidders.exact() && !seats(bidders).back().score)
    said.emplace_back("Each defender's score depends on which of them takes the tricks.");
  if (!thrown_in() && (best || play.cards_played().empty())) {
    // Best play starts from the first lead, whatever was played since.
    OpenPlay fresh = *this;
    while (!fresh.play.cards_played().empty()) fresh.play.undo();
    if (const std::string gain = gain_by_throwing_in(fresh, best.value_or(bidders)); !gain.empty())
      said.push_back(gain);
  }
  return said;
}

TrickPoints trick_points(const OpenPlay& open, const SearchLimits& limits, const Context& context) {
  TrickPoints found = trick_points(open.play, bid_first(open, limits), context);
  found.points += open.buried_points();
  return found;
}

Solution solve(const OpenPlay& open, const SearchLimits& limits, const Context& context) {
  Solution found = solve(open.play, bid_first(open, limits), context);
  found.points += open.buried_points();
  for (CardValue& value : found.cards) value.points += open.buried_points();
  return found;
}

Review review(const OpenPlay& open, const SearchLimits& limits, const Context& context) {
  Review found = review(open.play, bid_first(open, limits), context);
  found.points += open.buried_points();
  found.best_points += open.buried_points();
  for (PlayedCard& played : found.plays) played.points += open.buried_points();
  return found;
}

}  // namespace faceup::pinochle
