#pragma once

// The proofs for one leader and one set of suit lengths, and a quick way past those that cannot
// fit.

#include <memory>

#include "pinochle/tricks/layouts.hpp"

namespace faceup::pinochle::tricks {

/// The facts that a proof relied on, folded as in SuitLayout. If a position lacks one of these
/// bits, the proof does not fit it. If it has them all, the proof's record has the last word.
struct ProofSummary {
  std::array<Halves, kSuitCount> facts{};
  std::uint32_t* record = nullptr;
};

/// What came of offering a record.
struct Trial {
  bool taken = false;
  /// A bit for each suit in which a fact that it relied on does not hold.
  unsigned misfits = 0;
};

class ProofBucket {
 public:
  /// Offers the records that may fit, the newest and those that served lately first, until `take`
  /// takes one. Both functions add what they allocate to `bytes`.
  template <class Take>
  bool search(const SuitLayouts& suits, std::size_t& bytes, const Take& take) {
    const std::size_t sifted = summaries_.size() < kLong ? 0 : summaries_.size() / kBlock * kBlock;
    const std::array<Halves, kSuitCount> lacking = {~suits[0]->facts, ~suits[1]->facts,
                                                    ~suits[2]->facts, ~suits[3]->facts};
    ProofSummary* const oldest = summaries_.data() + sifted;
    ProofSummary* const end = summaries_.data() + summaries_.size();
    for (ProofSummary* summary = end; summary != oldest;) {
      --summary;
      const auto& [a, b, c, d] = summary->facts;
      const Halves broken =
          (a & lacking[0]) | (b & lacking[1]) | (c & lacking[2]) | (d & lacking[3]);
      if (any(broken) || !take(summary->record).taken) continue;
      // A proof that served moves halfway to the front. No sieve covers these, so they may move.
      std::swap(*summary, summary[(end - summary) / 2]);
      return true;
    }
    if (sifted == 0) return false;

    const auto sieves = sift(suits, bytes);
    const auto [a, b, c, d] = sieves;
    for (std::size_t block = sifted / kBlock; block-- > 0;) {
      for (SieveWord fits = a[block] & b[block] & c[block] & d[block]; fits != 0;
           fits &= fits - 1) {
        const int bit = std::countr_zero(fits);
        const Trial trial = take(summaries_[block * kBlock + kBlock - 1 - bit].record);
        if (trial.taken) return true;
        // Long suits crowd a summary, which then lets most misfits through. Each gets by only once.
        for (int suit = 0; suit < kSuitCount; ++suit)
          sieves[suit][block] &= ~((trial.misfits >> suit & 1) << bit);
      }
    }
    return false;
  }

  void add(const ProofSummary& summary, std::size_t& bytes);

  /// `move(record)` gives the record's new place, or null to drop it. Adds all that is left to
  /// `bytes`, and returns whether anything is.
  template <class Move>
  bool move_records(const Move& move, std::size_t& bytes) {
    sieves_.reset();
    for (ProofSummary summary : std::exchange(summaries_, {})) {
      summary.record = move(summary.record);
      if (summary.record != nullptr) add(summary, bytes);
    }
    return !summaries_.empty();
  }

  /// The lead of the newest proof that has one.
  std::uint32_t latest_lead = 0;

 private:
  // A long bucket is asked about far more positions than any one suit has layouts. So it keeps, for
  // each layout, a bit for each proof that the layout allows, and a search ANDs four such sieves.
  using SieveWord = std::uint32_t;
  using Sieve = std::vector<SieveWord>;
  static constexpr std::size_t kBlock = 32;
  static constexpr std::size_t kLong = 128;

  std::array<SieveWord*, kSuitCount> sift(const SuitLayouts& suits, std::size_t& bytes);

  std::vector<ProofSummary> summaries_;
  std::unique_ptr<std::array<OpenMap<Sieve>, kSuitCount>> sieves_;
};

}  // namespace faceup::pinochle::tricks
