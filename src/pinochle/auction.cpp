#include "faceup/pinochle/auction.hpp"

#include "core/format.hpp"
#include "faceup/error.hpp"

namespace faceup::pinochle {
namespace {

void check_bid(Points bid, std::int64_t least, Points step) {
  if (bid < least) throw InputError(formatted("found {}, but the least bid is {} ", bid, least));
  if (bid % step != 0)
    throw InputError(formatted("found {}, but bids go in steps of {}", bid, step));
}

}  // namespace

void validate_bid(const Rules& rules, Points bid) {
  check_bid(bid, std::int64_t{rules.min_bid} * rules.scale, rules.scale);
}

Auction::Auction(const Rules& rules, int dealer)
    : players_(player_count(rules)),
      opening_(rules.min_bid * rules.scale),
      step_(rules.scale),
      still_in_(players_),
      caller_(dealer),
      bidder_(dealer) {
  if (dealer < 0 || dealer >= players_) throw InputError("the dealer is none of the players");
  next_call();
}

void Auction::bid(Points points) {
  if (over()) throw InputError(formatted("found {} after the auction has ended", points));
  if (bid_ != 0 && points <= bid_)
    throw InputError(formatted("found {}, but a bid must be more than the last, {}", points, bid_));
  check_bid(points, opening_, step_);
  if (points > kMaxBid)
    throw InputError(formatted("found {}, but a bid may be at most {}", points, kMaxBid));
  bid_ = points;
  bidder_ = caller_;
  next_call();
}

void Auction::pass() {
  if (over()) throw InputError("found a pass after the auction has ended");
  out_[caller_] = true;
  --still_in_;
  next_call();
  if (over() && bid_ == 0) bid_ = opening_;
}

void Auction::next_call() {
  do {
    caller_ = caller_ + 1 == players_ ? 0 : caller_ + 1;
  } while (out_[caller_]);
}

}  // namespace faceup::pinochle
