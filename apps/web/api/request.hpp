#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "faceup/error.hpp"
#include "faceup/rules.hpp"
#include "faceup/stream.hpp"

namespace faceup::web {

/// What the page asks: a JSON object whose members are the texts of its fields, as typed.
class Request {
 public:
  explicit Request(std::string_view json);

  /// Empty if the field is absent.
  [[nodiscard]] std::string_view text(const std::string& field) const;

  /// `parse(text)`. Errors name the field, so that the page can show them beside it.
  template <class Parse>
  auto parsed(const std::string& field, const Parse& parse) const {
    return reading(field, [&] { return parse(text(field)); });
  }

  [[nodiscard]] bool has(const std::string& field) const;
  [[nodiscard]] std::uint64_t number(const std::string& field, std::uint64_t max) const;
  [[nodiscard]] std::optional<int> count(const std::string& field, int max) const;

  /// From the rule file in "toml", or else from "preset" and the "settings", one a line.
  template <class Rules>
  Rules rules(Rules (*preset)(std::string_view, const Settings&),
              Rules (*parse)(std::string_view, const Settings&)) const {
    try {
      return fields_.contains("toml") ? parse(text("toml"), {})
                                      : preset(text("preset"), settings());
    } catch (const InputError& error) {
      throw InputError(error.reason(), error.position(), "rules");
    }
  }

 private:
  [[nodiscard]] Settings settings() const;

  std::map<std::string, std::string> fields_;
};

/// Each writes the JSON that the command line prints for the same question.
using Commands = std::map<std::string_view, void (*)(const Request&, const Writer&)>;

Commands blackjack_commands();
Commands pinochle_commands();

}  // namespace faceup::web
