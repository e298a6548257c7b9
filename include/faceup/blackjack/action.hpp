#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace faceup::blackjack {

/// `decline` turns down insurance or early surrender. It is never written down.
enum class Action : std::uint8_t { stand, hit, double_down, split, surrender, insure, decline };

inline constexpr std::array kActions = {Action::stand,  Action::hit,       Action::double_down,
                                        Action::split,  Action::surrender, Action::insure,
                                        Action::decline};

constexpr char letter_of(Action action) { return "SHDPRI-"[static_cast<int>(action)]; }

constexpr std::string_view name_of(Action action) {
  constexpr std::array<std::string_view, kActions.size()> kNames = {
      "stand", "hit", "double", "split", "surrender", "insure", "decline"};
  return kNames[static_cast<int>(action)];
}

class ActionSet {
 public:
  constexpr ActionSet() = default;

  [[nodiscard]] constexpr ActionSet with(Action action, bool open = true) const {
    return ActionSet(bits_ | (open ? bit(action) : 0));
  }
  [[nodiscard]] constexpr ActionSet without(Action action) const {
    return ActionSet(bits_ & ~bit(action));
  }
  [[nodiscard]] constexpr bool has(Action action) const { return (bits_ & bit(action)) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  /// Whether there is more than one action to pick from.
  [[nodiscard]] constexpr bool is_choice() const { return (bits_ & (bits_ - 1)) != 0; }
  /// The first in the order of `Action`. The set must not be empty.
  [[nodiscard]] constexpr Action first() const {
    return static_cast<Action>(std::countr_zero(bits_));
  }

  friend constexpr bool operator==(ActionSet, ActionSet) = default;

 private:
  explicit constexpr ActionSet(unsigned bits) : bits_(static_cast<std::uint8_t>(bits)) {}
  static constexpr unsigned bit(Action action) { return 1U << static_cast<int>(action); }

  std::uint8_t bits_ = 0;
};

}  // namespace faceup::blackjack
