#include <algorithm>
#include <array>
#include <optional>

#include "faceup/pinochle/hand.hpp"
#include "pinochle/marks.hpp"

namespace faceup::pinochle {
namespace {

/// Reads word by word. A word that starts with a suit opens a group, which takes the ranks that
/// follow ("♠AKQ", "S: A K Q"). Other ranks wait for the suit after them ("AS", "AKQ♠", "A K Q ♠").
class HandReader {
 public:
  HandReader(std::string_view text, const Rules& rules) : scanner_(text), rules_(rules) {}

  Hand read() {
    for (advance(); mark_.kind != Mark::Kind::end;) {
      if (mark_.kind == Mark::Kind::gap) {
        if (mark_.letter == '-') bare_suit_.reset();
        advance();
      } else if (mark_.kind == Mark::Kind::suit) {
        word_from_suit();
      } else {
        word_from_rank();
      }
    }
    check_nothing_waits();
    return hand_;
  }

 private:
  struct Written {
    Rank rank;
    std::size_t offset;
  };

  void advance() { mark_ = scanner_.next(); }
  [[nodiscard]] bool in_word() const {
    return mark_.kind != Mark::Kind::gap && mark_.kind != Mark::Kind::end;
  }

  void word_from_suit() {
    while (in_word()) {
      if (mark_.kind != Mark::Kind::suit) {
        if (mark_.kind != Mark::Kind::colon || !bare_suit_)
          wait_with_rank();
        else
          advance();
        give_suit(group_);
        continue;
      }
      const Suit suit = suit_of(mark_.letter);
      const std::size_t offset = scanner_.offset();
      advance();
      if (waiting_ != 0 && !in_word()) return give_suit(suit);
      check_nothing_waits();
      group_ = suit;
      in_group_ = true;
      bare_suit_ = offset;
    }
  }

  void word_from_rank() {
    const std::size_t loose = waiting_;
    bool has_suit = false;
    while (in_word()) {
      if (mark_.kind != Mark::Kind::suit || waiting_ == 0) {
        wait_with_rank();
        continue;
      }
      if (loose != 0 || bare_suit_) check_nothing_waits();
      give_suit(suit_of(mark_.letter));
      has_suit = true;
      in_group_ = false;
      advance();
    }
    if (has_suit) check_nothing_waits();
    if (in_group_) give_suit(group_);
  }

  void wait_with_rank() {
    const std::optional<Rank> rank = rank_of(mark_);
    if (!rank) throw scanner_.unexpected(kExpectedRank);
    if (waiting_ == ranks_.size()) check_nothing_waits();
    ranks_[waiting_++] = {*rank, scanner_.offset()};
    advance();
  }

  void give_suit(Suit suit) {
    for (const Written& written : std::span(ranks_).first(waiting_)) {
      add_written(hand_, {written.rank, suit}, rules_, scanner_, written.offset);
    }
    waiting_ = 0;
    bare_suit_.reset();
  }

  void check_nothing_waits() const {
    if (bare_suit_) {
      throw scanner_.error_at(*bare_suit_,
                              "this suit has no cards of its own: write a card as AS, a group as "
                              "S: A K Q, and an empty suit as S: -");
    }
    if (waiting_ != 0) {
      throw scanner_.error_at(ranks_[0].offset,
                              "these cards have no suit, and people list suits in different "
                              "orders: write a card as AS, or a group as S: A K Q");
    }
  }

  CardScanner scanner_;
  const Rules& rules_;
  Mark mark_;
  Hand hand_;
  bool in_group_ = false;
  Suit group_ = Suit::clubs;
  /// Where the open group's suit stands, until it gets a card or a colon.
  std::optional<std::size_t> bare_suit_;
  /// Ranks that wait for a suit. There is room for more than one suit can hold.
  std::array<Written, kRanks.size() * kMaxCopies + 1> ranks_;
  std::size_t waiting_ = 0;
};

}  // namespace

Hand parse_hand(std::string_view text, const Rules& rules) {
  return HandReader(text, rules).read();
}

}  // namespace faceup::pinochle
