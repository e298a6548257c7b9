// The page's way into the library.

#include <chrono>
#include <string>

#include "faceup/api.hpp"

/// `report` gets the share done of work that takes long. The answer stays valid until the next
/// call.
extern "C" const char* faceup_answer(const char* request, void (*report)(double)) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kPause(100);
  faceup::Context context;
  context.progress = [&, next = Clock::now() + kPause](double done) mutable {
    if (report == nullptr || Clock::now() < next) return;
    next = Clock::now() + kPause;
    report(done);
  };
  static std::string reply;
  reply.clear();
  faceup::api::serve(request, context, [](std::string_view text) { reply += text; });
  return reply.c_str();
}
