#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace faceup {

/// An exact amount, held in hundredths.
class Money {
 public:
  constexpr Money() = default;
  static constexpr Money whole(std::int64_t amount) { return Money(amount * 100); }
  static constexpr Money from_hundredths(std::int64_t hundredths) { return Money(hundredths); }

  [[nodiscard]] constexpr std::int64_t hundredths() const { return hundredths_; }

  constexpr Money& operator+=(Money other) { return *this = *this + other; }
  friend constexpr Money operator+(Money a, Money b) {
    return Money(a.hundredths_ + b.hundredths_);
  }
  friend constexpr Money operator-(Money a) { return Money(-a.hundredths_); }
  friend constexpr Money operator-(Money a, Money b) { return a + -b; }
  friend constexpr Money operator*(Money a, std::int64_t times) {
    return Money(a.hundredths_ * times);
  }
  friend constexpr auto operator<=>(Money, Money) = default;

 private:
  explicit constexpr Money(std::int64_t hundredths) : hundredths_(hundredths) {}

  std::int64_t hundredths_ = 0;
};

/// "137.5", "-20", "0.05": exact, with no trailing zeros.
std::string to_string(Money amount);

/// Reads an amount that is not negative, such as "1,000" or "12.50". Throws InputError.
Money parse_money(std::string_view text);

}  // namespace faceup
