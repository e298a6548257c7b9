#include "faceup/report/error.hpp"

#include "report/json.hpp"

namespace faceup::report {

std::string to_json(const InputError& error) {
  const Json json = {{"message", error.what()},
                     {"source", error.source()},
                     {"reason", error.reason()},
                     {"line", error.position().line},
                     {"column", error.position().column}};
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace faceup::report
