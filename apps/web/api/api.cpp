#include <exception>
#include <new>
#include <string>

#include "faceup/report/error.hpp"
#include "faceup/report/rules.hpp"
#include "request.hpp"

namespace faceup::web {
namespace {

std::string answer(std::string_view json) {
  static const Commands commands = [] {
    Commands all = {
        {"presets", [](const Request&, const Writer& write) { write(report::presets_json()); }}};
    all.merge(blackjack_commands());
    all.merge(pinochle_commands());
    return all;
  }();
  std::string out;
  const auto refusal = [](const InputError& error) {
    return R"({"error":)" + report::to_json(error) + "}";
  };
  try {
    const Request request(json);
    commands.at(request.text("command"))(request, [&](std::string_view text) { out += text; });
  } catch (const InputError& error) {
    // A judge has closed its object with the error, after the answers before it.
    if (out.empty()) return refusal(error);
  } catch (const std::bad_alloc&) {
    return refusal(InputError("this needs more memory than a page has: use the command line"));
  } catch (const std::exception& error) {
    return refusal(InputError(error.what()));
  }
  return out;
}

}  // namespace
}  // namespace faceup::web

/// The answer stays valid until the next call.
extern "C" const char* faceup_answer(const char* request) {
  static std::string reply;
  reply = faceup::web::answer(request);
  return reply.c_str();
}
