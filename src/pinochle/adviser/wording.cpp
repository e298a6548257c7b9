// The advice in words.

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "faceup/pinochle/adviser.hpp"

namespace faceup::pinochle {
namespace {

constexpr double kAllButSure = 0.995;
constexpr double kAllButNever = 0.005;

std::string makes(const BidAdvice& advice, Points bid) {
  return formatted("{} makes {}", bid, chance_text(advice.chance_of(bid)));
}

std::string verdict_of(const BidAdvice& advice, bool kitty) {
  const std::string suit =
      formatted("{} in {}", kitty ? ", most likely" : "", name_of(advice.trump));
  const Points bid = advice.call.value_or(advice.least);
  if (const Points limit = advice.limit.value_or(0); advice.is_signal()) {
    return formatted(
        "Bid {}, which {}.{}", bid, advice.signal.text(),
        limit > bid ? formatted(" To play{}, you could go up to {}.", suit, limit) : "");
  }
  if (advice.trump == Trump::none) {
    return advice.won ? formatted("You have it at {}, but no marriage to name trump.", bid)
                      : "Pass: you have no marriage to name trump.";
  }
  if (advice.dead && (advice.won || !advice.call)) {
    return formatted("{} {} is dead: no meld that you can get would make it.",
                     advice.won ? "You have it, but" : "Pass:", bid);
  }
  if (advice.won) {
    return kitty ? formatted("You have it{}: {}. Take the kitty, and ask what to bury.", suit,
                             makes(advice, bid))
                 : formatted("Name {}: {}.", name_of(advice.trump), makes(advice, bid));
  }
  if (!advice.limit) {
    return formatted("Pass: {}{} would make {}.", bid, suit + (kitty ? "," : ""),
                     chance_text(advice.chance_of(bid)));
  }
  if (advice.dead) return formatted("Bid {}, though it is dead if it stands.", bid);
  const std::string_view verb = bid == advice.least ? "Bid" : "Jump to";
  if (advice.limit == bid)
    return formatted("{} {} and no more{}: {}.", verb, bid, suit, makes(advice, bid));
  return formatted("{} {}, and go up to {}{}: {}, {}.", verb, bid, *advice.limit, suit,
                   makes(advice, bid), makes(advice, *advice.limit));
}

}  // namespace

std::string chance_text(double chance) {
  if (chance >= kAllButSure) return "over 99%";
  return chance < kAllButNever ? "under 1%" : formatted("{}%", std::lround(100 * chance));
}

std::string chance_text(const Estimate& chance) {
  std::string text = chance_text(chance.value);
  if (chance.value >= kAllButSure || chance.value < kAllButNever) return text;
  return formatted("{} ± {:.1f}", text, 100 * chance.error.value_or(0));
}

std::vector<std::string> BidAdvice::remarks(const Rules& rules) const {
  std::vector<std::string> said = {verdict_of(*this, rules.kitty > 0), why};
  if (winning)
    said.push_back(formatted("Your chance of the game is then {}.", chance_text(winning->value)));
  if (close) said.emplace_back("Bidding and passing are too close to call.");
  if (trump == Trump::none) return said;
  const bool partners = player_count(rules) == 4;
  const std::string_view after = partners && rules.pass > 0 ? "After the pass"
                                 : rules.kitty > 0          ? "After the kitty"
                                                            : "As the bidder";
  said.push_back(
      formatted("{}, {} can expect about {:.0f} meld (you hold {}) and {:.0f} in tricks.", after,
                partners ? "your side" : "you", side_meld.value, meld, tricks.value));
  for (const Hope& hope : hopes) {
    said.push_back(formatted("{}, {} ({}): {}", after, hope.name, hope.points,
                             chance_text(hope.chance.value)));
  }
  return said;
}

double BidAdvice::chance_of(Points bid) const {
  const auto rung = std::ranges::find(make, bid, &BidChance::bid);
  return rung == make.end() ? 0 : rung->chance.value;
}

std::string BidAdvice::percent(const BidChance& rung) const {
  return dead ? "dead" : chance_text(rung.chance);
}

bool BidAdvice::charts(const BidChance& rung) const {
  std::span<const BidChance> rungs = make;
  while (rungs.size() > 1 && rungs[1].chance.value >= kAllButSure) rungs = rungs.subspan(1);
  const auto found = std::ranges::find(rungs, rung.bid, &BidChance::bid);
  const auto stride = (std::ssize(rungs) + 11) / 12;
  return found != rungs.end() &&
         ((found - rungs.begin()) % stride == 0 || rung.bid == call || rung.bid == limit);
}

}  // namespace faceup::pinochle
