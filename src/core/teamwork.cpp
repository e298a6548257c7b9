#include "faceup/teamwork.hpp"

#include <utility>

#include "core/parcel.hpp"

namespace faceup {

void Teamwork::begin_turn(int place, int members, std::chrono::milliseconds time) {
  place_ = place;
  members_ = members;
  deadline_ = std::chrono::steady_clock::now() + time;
  next_ = missing_ = prepared_ = 0;
}

void Teamwork::begin_look() { begin_turn(0, 0, {}); }

std::string Teamwork::take_news() { return std::exchange(news_, {}); }

void Teamwork::learn(std::string_view news) {
  while (!news.empty()) {
    std::uint64_t number = 0;
    unpack(news, number);
    unpack(news, pieces_[number]);
  }
}

const std::string* Teamwork::next_piece() {
  const auto known = pieces_.find(next_++);
  return known == pieces_.end() ? nullptr : &known->second;
}

// All the members begin a turn with the same pieces, so they count the missing ones alike. What a
// slow member leaves is shared out again in the next turn.
bool Teamwork::claims_it() {
  const std::uint64_t rank = missing_++;
  if (members_ == 0 || std::cmp_not_equal(rank % members_, place_)) return false;
  return std::cmp_equal(rank, place_) || std::chrono::steady_clock::now() < deadline_;
}

std::shared_ptr<const void>& Teamwork::next_preparation() {
  if (prepared_ == preparations_.size()) preparations_.emplace_back();
  return preparations_[prepared_++];
}

const std::string* Teamwork::keep(std::string piece) {
  const std::uint64_t number = next_ - 1;
  pack(news_, number);
  pack(news_, piece);
  return &(pieces_[number] = std::move(piece));
}

}  // namespace faceup
