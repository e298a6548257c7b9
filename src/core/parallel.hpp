#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

namespace faceup {

/// What follows a batch: nothing, input that has yet to be typed, or input that is waiting.
enum class Supply { ended, trickle, plenty };

/// The three steps of a stream that is worked on in batches.
template <class Batch>
struct Pipeline {
  /// Refills the batch, one thread at a time.
  std::function<Supply(Batch&)> take;
  /// Runs on many threads at once.
  std::function<void(Batch&)> work;
  /// Runs on one thread at a time, in the order taken.
  std::function<void(Batch&)> deliver;
  /// Called after a fault, to wake a `take` that waits for input.
  std::function<void()> abandon = {};
};

/// How many threads a cap allows: all cores for 0.
int thread_count(int cap);

/// `thread_count`, for light work on a stream. Reading it in turns keeps only a few threads busy,
/// and more would only hold memory.
inline int reading_thread_count(int cap) { return std::min(thread_count(cap), 8); }

namespace detail {

/// A thread can run this far ahead of a slow one.
inline constexpr std::size_t kBatchesPerThread = 2;

/// Runs a pipeline whose batches the caller keeps, numbered below `threads * kBatchesPerThread`.
void run_numbered(const Pipeline<const std::size_t>& steps, int threads);

}  // namespace detail

/// Runs the pipeline to its end. No thread starts until the supply is plenty.
///
/// If a step throws, the batch still goes through the later steps with what it holds, so that
/// results before a fault are delivered. Then the exception is thrown here, and no later batch is
/// delivered.
template <class Batch>
void run_in_order(const Pipeline<Batch>& steps, int thread_cap) {
  // A cache line to itself, or neighbouring batches' sizes would bounce between cores.
  struct alignas(128) Slot {
    Batch batch;
  };
  const int threads = thread_count(thread_cap);
  std::vector<Slot> slots(threads * detail::kBatchesPerThread);
  detail::run_numbered({.take = [&](std::size_t slot) { return steps.take(slots[slot].batch); },
                        .work = [&](std::size_t slot) { steps.work(slots[slot].batch); },
                        .deliver = [&](std::size_t slot) { steps.deliver(slots[slot].batch); },
                        .abandon = steps.abandon},
                       threads);
}

}  // namespace faceup
