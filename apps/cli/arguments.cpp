#include "arguments.hpp"

#include <fmt/format.h>

#include <limits>
#include <random>

#include "faceup/words.hpp"
#include "io/output.hpp"

namespace faceup::cli {

void Arguments::add(std::string_view option, const std::vector<std::string>& values) {
  std::vector<std::string>& held = given_[option];
  held.insert(held.end(), values.begin(), values.end());
}

std::vector<std::string> Arguments::all(std::string_view option) const {
  const auto found = given_.find(option);
  return found == given_.end() ? std::vector<std::string>() : found->second;
}

std::string Arguments::text(std::string_view option) const {
  return fmt::format("{}", fmt::join(all(option), " "));
}

std::optional<std::uint64_t> Arguments::number(std::string_view option, std::uint64_t min,
                                               std::uint64_t max) const {
  return parsed(option, [&](std::string_view typed) { return parse_number(typed, min, max); });
}

std::optional<int> Arguments::count(std::string_view option, int min, int max) const {
  return parsed(option, [&](std::string_view typed) {
    return static_cast<int>(parse_number(typed, min, max));
  });
}

int Arguments::threads() const { return count("--threads", 1, 1'000'000).value_or(0); }

std::uint64_t Arguments::seed() const {
  if (const auto given = number("--seed", 0, std::numeric_limits<std::uint64_t>::max()))
    return *given;
  const std::uint64_t fresh = std::random_device()();
  note(fmt::format("dealt with --seed {}", fresh));
  return fresh;
}

void Arguments::refuse_both(std::string_view one, std::string_view other) const {
  if (has(one) && has(other)) throw InputError(fmt::format("give {} or {}, not both", one, other));
}

}  // namespace faceup::cli
