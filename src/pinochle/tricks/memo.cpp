#include "pinochle/tricks/memo.hpp"

#include <utility>

namespace faceup::pinochle::tricks {
#ifdef STATS
std::uint64_t st[8];
#define ST(i) ++st[i]
#else
#define ST(i)
#endif
namespace {

// A record is these words, then a packed row for each live card. In place of the card's points, a
// row holds the most that the proof may count for a card in that place.
enum Field : std::uint8_t {
  /// The prover's points, less those counted for cards.
  base_points,
  /// Bit 0: the bidders are the prover. Above it: the lead, as `placed` gives it.
  prover_and_lead,
  /// The four layouts in which it was proved.
  proved_in,
  first_row = proved_in + kSuitCount
};

constexpr std::size_t kPageWords = 4096;

// Three suits' lengths fix the fourth's, since all hands in a level are of one size.
std::uint64_t key_of(const Lie& lie, int leader) {
  const std::uint64_t lengths =
      std::uint64_t{lie[0]->lengths} << 40 | std::uint64_t{lie[1]->lengths} << 20 | lie[2]->lengths;
  return lengths << 3 | static_cast<unsigned>(leader) << 1 | 1;
}

// A card by its suit and packed place, which carry over to other layouts; 0 for none.
std::uint32_t placed(const Board& board, const Lie& lie, int card) {
  if (card == kNoCard) return 0;
  const int suit = board.spots[card].suit;
  const auto& numbers = lie[suit]->numbers;
  const auto place = std::ranges::find(numbers, card) - numbers.begin();
  return static_cast<std::uint32_t>((place + 1) * kSuitCount + suit);
}

int unplaced(const Lie& lie, std::uint32_t lead) {
  return lead == 0 ? kNoCard : lie[lead % kSuitCount]->numbers[lead / kSuitCount - 1];
}

// The prover's points here, if every fact that the record relied on holds. Lanes past a suit's end
// meet zeros in the layouts, and so add nothing.
std::optional<int> points_here(const std::uint32_t* record, const Layouts& layouts,
                               const Lie& lie) {
  Lanes broken = {};
  Lanes points = {};
  const Row* rows = record + first_row;
  for (int suit = 0; suit < kSuitCount; ++suit) {
    const Layout& here = *lie[suit];
    const Layout& there = layouts[record[proved_in + suit]];
    const auto check = [&](int place) {
      const Lanes row = load(rows + place);
      const Lanes actual = load(&here.rows[place]);
      broken |= (actual ^ load(&there.rows[place])) & row;
      points += lesser(actual >> kPointsShift, row >> kPointsShift & kPointsMask);
    };
    int place = 0;
    do {
      check(place);
      check(place + kLanes);
    } while ((place += 2 * kLanes) < here.size);
    rows += here.size;
  }
  if (any(broken & kRivals)) return std::nullopt;
  return static_cast<int>(record[base_points]) + sum(points);
}

void unpack(const std::uint32_t* record, const Board& board, const Lie& lie, Proof& proof) {
  proof.clear(board);
  const Row* rows = record + first_row;
  for (const Layout* here : lie) {
    int place = 0;
    do {
      std::array<Row, 2 * kLanes> unpacked;
      constexpr Row kKept = kRivals | kTaken | kLost;
      store(here->unpack(load(rows + place) & kKept), unpacked.data());
      store(here->unpack(load(rows + place + kLanes) & kKept), unpacked.data() + kLanes);
      for (int i = 0; i < 2 * kLanes; ++i) proof.rows[here->numbers[place + i]] = unpacked[i];
    } while ((place += 2 * kLanes) < here->size);
    rows += here->size;
  }
}

}  // namespace

Memo::Shelf& Memo::Level::shelf_for(std::uint64_t key) {
  const std::size_t last = shelves.size() - 1;
  auto at = static_cast<std::size_t>((key ^ key >> 29) * 0x9E3779B97F4A7C15 >> 40) & last;
  while (shelves[at].key != key && shelves[at].key != 0) at = (at + 1) & last;
  return shelves[at];
}

void Memo::Level::grow() {
  const std::size_t size = std::max<std::size_t>(64, 2 * shelves.size());
  bytes += (size - shelves.size()) * sizeof(Shelf);
  for (Shelf& shelf : std::exchange(shelves, std::vector<Shelf>(size))) {
    if (shelf.key != 0) shelf_for(shelf.key) = std::move(shelf);
  }
}

void Memo::reset(std::size_t bytes) {
  limit_ = bytes;
  clear();
}

void Memo::clear() {
  for (Level& level : levels_) level = {};
  bytes_ = 0;
}

// The shortest endings go first: they are the quickest to prove again.
void Memo::make_room() {
  for (Level& level : levels_) {
    if (bytes_ <= limit_ / 4 * 3) return;
    bytes_ -= std::exchange(level, {}).bytes;
  }
}

std::optional<int> Memo::find(const Board& board, const Layouts& layouts, const Lie& lie,
                              int leader, int need, Proof& proof, Hints& hints) {
  Level& level = levels_[board.tricks_left];
  if (level.shelves.empty()) return std::nullopt;
  Shelf& shelf = level.shelf_for(key_of(lie, leader));
  const Lanes never_beating =
      ~Lanes{lie[0]->beating, lie[1]->beating, lie[2]->beating, lie[3]->beating};
  const Lanes always_beating =
      ~Lanes{lie[0]->not_beating, lie[1]->not_beating, lie[2]->not_beating, lie[3]->not_beating};
  ST(0);
  Summary* const oldest = shelf.summaries.data();
  Summary* const end = oldest + shelf.summaries.size();
  for (Summary* summary = end; summary != oldest;) {
    --summary;
    ST(1);
    if (any((load(summary->beating.data()) & never_beating) |
            (load(summary->not_beating.data()) & always_beating))) {
      continue;
    }
    ST(2);
    const std::uint32_t* record =
        &level.pages[summary->record / kPageWords][summary->record % kPageWords];
    const std::optional<int> points = points_here(record, layouts, lie);
    if (!points) continue;
    ST(3);
    const bool for_bidders = (record[prover_and_lead] & 1) != 0;
    const int bound = for_bidders ? *points : board.points_left - *points;
    if ((bound >= need) == for_bidders) {
      ST(4);
      unpack(record, board, lie, proof);
      std::swap(*summary, *(end - 1 - (end - summary) / 4));
      return bound;
    }
    if (hints.close == kNoCard) hints.close = unplaced(lie, record[prover_and_lead] >> 1);
  }
  hints.latest = unplaced(lie, shelf.latest_lead);
  return std::nullopt;
}

std::uint32_t* Memo::new_record(Level& level, int cards, std::uint32_t& start) {
  // Vectors are read and written up to two past the last row.
  const std::size_t words = first_row + cards;
  if (level.pages.empty() || level.page_used + words + 2 * kLanes > kPageWords) {
    level.pages.emplace_back(kPageWords);
    level.page_used = 0;
    level.bytes += kPageWords * sizeof(std::uint32_t);
  }
  start = static_cast<std::uint32_t>((level.pages.size() - 1) * kPageWords + level.page_used);
  return &level.pages.back()[std::exchange(level.page_used, level.page_used + words)];
}

void Memo::add(const Board& board, const Layouts& layouts, const Lie& lie, int leader, int bound,
               bool for_bidders, const Proof& proof, int lead) {
  if (bytes_ > limit_) make_room();
  ST(5);
  Level& level = levels_[board.tricks_left];
  bytes_ -= level.bytes;
  Summary summary = {};
  std::uint32_t* record = new_record(level, board.tricks_left * board.players, summary.record);
  Lanes counted = {};
  Row* rows = record + first_row;
  for (int suit = 0; suit < kSuitCount; ++suit) {
    const Layout& here = *lie[suit];
    record[proved_in + suit] = layouts.index_of(here);
    for (int place = 0; place < here.size; place += kLanes) {
      const auto* numbers = &here.numbers[place];
      Lanes row = here.pack(Lanes{proof.rows[numbers[0]], proof.rows[numbers[1]],
                                  proof.rows[numbers[2]], proof.rows[numbers[3]]});
      const Lanes actual = load(&here.rows[place]);
      const Lanes points = actual >> kPointsShift;
      // A card counts in full if it is always taken, and for no more than here if it may be.
      const Lanes if_unsure = (row & kTaken) != 0 ? points : Lanes{};
      const Lanes most = (row & kLost) == 0 ? Lanes{} + kPointsMask : if_unsure;
      row = most == 0 ? row & ~kTaken : row;
      counted += lesser(points, most);
      store(row | most << kPointsShift, rows + place);
    }
    for (int place = 0; place < here.size; ++place) {
      const Cards rivals = rows[place] & kRivals;
      summary.beating[suit] |= here.folded(rivals & here.rows[place], place);
      summary.not_beating[suit] |= here.folded(rivals & ~here.rows[place], place);
    }
    rows += here.size;
  }
  const int points = for_bidders ? bound : board.points_left - bound;
  const std::uint32_t placed_lead = placed(board, lie, lead);
  record[base_points] = static_cast<std::uint32_t>(points - sum(counted));
  record[prover_and_lead] = placed_lead << 1 | (for_bidders ? 1 : 0);

  if (2 * level.shelves_used >= level.shelves.size()) level.grow();
  const std::uint64_t key = key_of(lie, leader);
  Shelf& shelf = level.shelf_for(key);
  if (std::exchange(shelf.key, key) == 0) ++level.shelves_used;
  if (placed_lead != 0) shelf.latest_lead = placed_lead;
  if (const std::size_t size = shelf.summaries.size(); size == shelf.summaries.capacity()) {
    const std::size_t more = 4 + size / 2;
    shelf.summaries.reserve(size + more);
    level.bytes += more * sizeof(Summary);
  }
  shelf.summaries.push_back(summary);
  bytes_ += level.bytes;
}

}  // namespace faceup::pinochle::tricks
