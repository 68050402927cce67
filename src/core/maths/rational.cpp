#include "core/maths/rational.h"

#include <limits>
#include <numeric>

namespace tallystick {
namespace {

// The least number has no opposite.
bool multiply_within(std::int64_t left, std::int64_t right, std::int64_t& product) {
  return !__builtin_mul_overflow(left, right, &product) && product != std::numeric_limits<std::int64_t>::min();
}

}  // namespace

Rational::Rational(std::int64_t top, std::int64_t bottom) : top_(0), bottom_(0) {
  if (bottom == 0) return;
  const std::int64_t common = std::gcd(top, bottom) * (bottom < 0 ? -1 : 1);
  top_ = top / common;
  bottom_ = bottom / common;
}

Rational Rational::too_large() {
  Rational value(0, 0);
  value.top_ = 1;
  return value;
}

Rational operator+(Rational left, Rational right) {
  if (!left.is_defined() || !right.is_defined()) return left.is_defined() ? right : left;
  const std::int64_t common = std::gcd(left.bottom_, right.bottom_);
  std::int64_t first = 0;
  std::int64_t second = 0;
  std::int64_t bottom = 0;
  const bool fits = multiply_within(left.top_, right.bottom_ / common, first) &&
                    multiply_within(right.top_, left.bottom_ / common, second) &&
                    multiply_within(left.bottom_, right.bottom_ / common, bottom) &&
                    !__builtin_add_overflow(first, second, &first) && multiply_within(first, 1, first);
  return fits ? Rational(first, bottom) : Rational::too_large();
}

Rational operator*(Rational left, Rational right) {
  if (!left.is_defined() || !right.is_defined()) return left.is_defined() ? right : left;
  const Rational first(left.top_, right.bottom_);
  const Rational second(right.top_, left.bottom_);
  std::int64_t top = 0;
  std::int64_t bottom = 0;
  const bool fits =
      multiply_within(first.top_, second.top_, top) && multiply_within(first.bottom_, second.bottom_, bottom);
  return fits ? Rational(top, bottom) : Rational::too_large();
}

Rational operator/(Rational left, Rational right) {
  return left * (right.is_defined() ? Rational(right.bottom_, right.top_) : right);
}

Rational power_of_ten(int power) {
  Rational value = 1;
  for (int done = 0; done < power || done < -power; ++done) value = power > 0 ? value * 10 : value / 10;
  return value;
}

}  // namespace tallystick
