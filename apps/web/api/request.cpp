#include "request.hpp"

#include <nlohmann/json.hpp>
#include <sstream>

#include "faceup/words.hpp"

namespace faceup::web {

Request::Request(std::string_view json) { nlohmann::json::parse(json).get_to(fields_); }

std::string_view Request::text(const std::string& field) const {
  const auto found = fields_.find(field);
  return found == fields_.end() ? std::string_view() : found->second;
}

bool Request::has(const std::string& field) const { return !trimmed(text(field)).empty(); }

std::uint64_t Request::number(const std::string& field, std::uint64_t max) const {
  return parsed(field,
                [&](std::string_view typed) { return parse_number(trimmed(typed), 0, max); });
}

std::optional<int> Request::count(const std::string& field, int max) const {
  return has(field) ? std::optional(static_cast<int>(number(field, max))) : std::nullopt;
}

Settings Request::settings() const {
  Settings settings;
  std::istringstream lines{std::string(text("settings"))};
  for (std::string line; std::getline(lines, line);) settings.push_back(line);
  return settings;
}

}  // namespace faceup::web
