#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "faceup/error.hpp"

namespace faceup::cli {

/// What was typed, by the name of its option.
class Arguments {
 public:
  void add(std::string_view option, const std::vector<std::string>& values);

  [[nodiscard]] bool has(std::string_view option) const { return given_.contains(option); }
  [[nodiscard]] std::vector<std::string> all(std::string_view option) const;
  /// The values joined by spaces; empty if the option is absent.
  [[nodiscard]] std::string text(std::string_view option) const;

  /// `parse(text)` if the option is there. Errors name the option.
  template <class Parse>
  auto parsed(std::string_view option, const Parse& parse) const
      -> std::optional<decltype(parse(std::string()))> {
    if (!has(option)) return std::nullopt;
    return reading(std::string(option), [&] { return parse(text(option)); });
  }

  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view option, std::uint64_t min,
                                                    std::uint64_t max) const;
  [[nodiscard]] std::optional<int> count(std::string_view option, int min, int max) const;

  [[nodiscard]] bool json() const { return has("--json"); }
  /// 0 if there is no cap.
  [[nodiscard]] int threads() const;
  /// `--seed`, or a fresh one, which is then reported so that the deal can be had again.
  [[nodiscard]] std::uint64_t seed() const;

  /// Throws InputError if both options are given.
  void refuse_both(std::string_view one, std::string_view other) const;

 private:
  std::map<std::string_view, std::vector<std::string>> given_;
};

}  // namespace faceup::cli
