// Linking faceup must not change a host's own toml++, nor the host's change faceup's.

#include <toml++/toml.h>

#include <faceup/blackjack/rules.hpp>
#include <faceup/error.hpp>
#include <string>

int main() try {
  const std::string deep = "decks = " + std::string(20, '[') + std::string(20, ']');
  if (toml::parse(deep).size() != 1) return 1;
  try {
    faceup::blackjack::parse_rules(deep);
  } catch (const faceup::InputError& error) {
    return error.reason().find("nested") != std::string::npos ? 0 : 1;
  }
  return 1;
} catch (...) {
  return 1;
}
