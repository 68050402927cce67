#pragma once

#include <cstdint>
#include <string>

#include "core/maths/rational.h"

namespace tallystick {

// A value as it is written: `6/8`, `3/4` and `0.75` are three numbers.
struct Number {
  enum class Notation : std::uint8_t { whole, decimal, fraction, mixed };

  Notation notation = Notation::whole;
  // It stands for whole + top / bottom. Only a mixed number has a `whole`, and a decimal's bottom is a power of ten.
  std::int64_t whole = 0;
  std::int64_t top = 0;
  std::int64_t bottom = 1;
  bool is_negative = false;

  [[nodiscard]] Rational value() const { return (Rational(top, bottom) + whole) * (is_negative ? -1 : 1); }
  [[nodiscard]] bool is_whole() const { return notation == Notation::whole; }
  [[nodiscard]] bool is_decimal() const { return notation == Notation::decimal; }
  [[nodiscard]] bool is_fraction() const { return notation == Notation::fraction; }
  [[nodiscard]] bool is_mixed() const { return notation == Notation::mixed; }
  [[nodiscard]] bool has_bar() const { return is_fraction() || is_mixed(); }
  // 13 for 1 5/8.
  [[nodiscard]] std::int64_t improper_top() const { return (whole * bottom) + top; }
  // The digits after a decimal's point.
  [[nodiscard]] int places() const;
  // `−3`, `0.750`, `6/8` or `1 5/8`.
  [[nodiscard]] std::string text() const;

  friend bool operator==(const Number&, const Number&) = default;
};

Number whole_number(std::int64_t value);
// These three keep what they are given, which is not negative.
Number fraction(std::int64_t top, std::int64_t bottom);
// A fraction or a whole number, where the other part is 0.
Number mixed_number(std::int64_t whole, std::int64_t top, std::int64_t bottom);
Number decimal(std::int64_t digits, int places);

// These are as short as can be, and whole where the value is.
Number as_fraction(Rational value);
Number as_mixed(Rational value);
// A mixed number, where no decimal of up to nine places is equal to it.
Number as_decimal(Rational value);

}  // namespace tallystick
