#include "core/maths/number.h"

#include <cstdlib>

namespace tallystick {
namespace {

Number with_sign_of(Rational value, Number number) {
  number.is_negative = value.top() < 0;
  return number;
}

}  // namespace

int Number::places() const { return is_decimal() ? static_cast<int>(std::to_string(bottom).size()) - 1 : 0; }

std::string Number::text() const {
  std::string written = std::to_string(top);
  if (has_bar()) written.append("/").append(std::to_string(bottom));
  if (is_mixed()) written = std::to_string(whole) + " " + written;
  if (const auto after = static_cast<std::size_t>(places()); after > 0) {
    if (written.size() <= after) written.insert(0, after + 1 - written.size(), '0');
    written.insert(written.size() - after, ".");
  }
  return is_negative ? "−" + written : written;
}

Number whole_number(std::int64_t value) { return {.top = std::abs(value), .is_negative = value < 0}; }

Number fraction(std::int64_t top, std::int64_t bottom) { return {Number::Notation::fraction, 0, top, bottom}; }

Number mixed_number(std::int64_t whole, std::int64_t top, std::int64_t bottom) {
  if (top == 0) return whole_number(whole);
  return whole == 0 ? fraction(top, bottom) : Number{Number::Notation::mixed, whole, top, bottom};
}

Number decimal(std::int64_t digits, int places) {
  return places == 0 ? whole_number(digits) : Number{Number::Notation::decimal, 0, digits, power_of_ten(places).top()};
}

Number as_fraction(Rational value) {
  return value.is_whole() ? whole_number(value.top())
                          : with_sign_of(value, fraction(std::abs(value.top()), value.bottom()));
}

Number as_mixed(Rational value) {
  if (!value.is_defined()) return as_fraction(value);
  const std::int64_t top = std::abs(value.top());
  return with_sign_of(value, mixed_number(top / value.bottom(), top % value.bottom(), value.bottom()));
}

Number as_decimal(Rational value) {
  constexpr int most_places = 9;
  Rational scaled = value;
  for (int places = 0; places <= most_places; ++places, scaled = scaled * 10) {
    if (scaled.is_whole()) return with_sign_of(value, decimal(std::abs(scaled.top()), places));
  }
  return as_mixed(value);
}

}  // namespace tallystick
