#pragma once

#include <cstdint>

namespace tallystick {

// An exact value, in lowest terms. Dividing by zero, or going past 64 bits, gives one that is undefined, as is all that
// is then made from it.
class Rational {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): a whole number is one.
  Rational(std::int64_t top = 0, std::int64_t bottom = 1);
  static Rational too_large();

  [[nodiscard]] std::int64_t top() const { return top_; }
  [[nodiscard]] std::int64_t bottom() const { return bottom_; }
  [[nodiscard]] bool is_defined() const { return bottom_ != 0; }
  [[nodiscard]] bool is_whole() const { return bottom_ == 1; }

  friend Rational operator+(Rational left, Rational right);
  friend Rational operator*(Rational left, Rational right);
  friend Rational operator/(Rational left, Rational right);
  friend Rational operator-(Rational left, Rational right) { return left + (right * -1); }
  friend bool operator==(Rational, Rational) = default;
  // False where it cannot be known.
  friend bool operator<(Rational left, Rational right) { return (left - right).top_ < 0; }

 private:
  // Where the bottom is 0, the top is 0 for a division by zero, and 1 for too large.
  std::int64_t top_;
  std::int64_t bottom_;
};

// The power may be negative.
Rational power_of_ten(int power);

}  // namespace tallystick
