#include "faceup/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <future>
#include <mutex>
#include <thread>

namespace faceup {
namespace {

// Every thread takes, works and delivers its own batch. The data stays in one core's cache, and a
// thread that waits for input never holds back an answer that is ready.
class Crew {
 public:
  Crew(const Pipeline<const std::size_t>& steps, int threads) : steps_(steps), threads_(threads) {}

  void run() {
    run_batches(0);
    for (std::future<void>& other : others_) other.get();
    if (fault_) std::rethrow_exception(fault_);
  }

 private:
  void run_batches(std::size_t slot) {
    while (more_) run_batch(slot);
  }

  void run_batch(std::size_t slot) {
    std::exception_ptr fault;
    // A later step's fault lies earlier in the stream, so it replaces the one before.
    const auto attempt = [&](const auto& step) {
      try {
        step();
      } catch (...) {
        fault = std::current_exception();
        more_ = false;
      }
    };

    std::unique_lock taking(taking_);
    if (!more_) return;
    const std::size_t turn = taken_++;
    attempt([&] {
      const Supply supply = steps_.take(slot);
      if (supply == Supply::ended) more_ = false;
      if (supply == Supply::plenty && slot == 0) start_others();
    });
    taking.unlock();

    attempt([&] { steps_.work(slot); });

    std::unique_lock delivering(delivering_);
    turn_passed_.wait(delivering, [&] { return delivered_ == turn; });
    if (!fault_) {
      attempt([&] { steps_.deliver(slot); });
      fault_ = fault;
    }
    ++delivered_;
    turn_passed_.notify_all();
  }

  // The crew doubles with each batch, so that a short input does not pay for a large machine.
  void start_others() {
    const std::size_t wanted = std::min(threads_ - 1, 2 * others_.size() + 1);
    while (others_.size() < wanted) {
      others_.push_back(std::async(&Crew::run_batches, this, others_.size() + 1));
    }
  }

  const Pipeline<const std::size_t>& steps_;
  std::size_t threads_;
  std::atomic<bool> more_ = true;
  std::mutex taking_;
  std::size_t taken_ = 0;
  std::mutex delivering_;
  std::condition_variable turn_passed_;
  std::size_t delivered_ = 0;
  std::exception_ptr fault_;
  std::vector<std::future<void>> others_;
};

}  // namespace

int thread_count(int cap) {
  if (cap == 1) return 1;
  const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  return cap > 0 ? std::min(cap, cores) : cores;
}

void run_numbered(const Pipeline<const std::size_t>& steps, int threads) {
  Crew(steps, threads).run();
}

}  // namespace faceup
