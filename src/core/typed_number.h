#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tallystick {

enum class NumberFault : std::uint8_t {
  empty,
  not_digits,
  calculation,
  not_whole,
  negative,
  several_numbers,
  // Only where fractions are read.
  not_fraction,
  too_long
};

struct TypedNumber {
  std::int64_t value = 0;
  std::optional<NumberFault> fault;
};

inline constexpr int most_typed_digits = 12;

// A whole number as people type it: in any script's digits, grouped (`1,234`, `1 234`, `1.234`, `1'234`, `1,23,456`)
// or with a zero fraction (`42.`, `42,0`). Three digits after a mark are a group, so `1.000` is 1000.
TypedNumber parse_typed_number(std::string_view text);

// In any script.
std::optional<int> digit_value(char32_t character);

// `3 r 2` and `3R2` are 3 and 2, as are `3 rem. 2` and `3 reste 2`. Any other text is all quotient.
struct QuotientText {
  std::string_view quotient;
  std::string_view remainder;
};
QuotientText split_at_remainder(std::string_view text);

// Nothing for any fault, or a number outside the range.
std::optional<int> number_in_range(std::string_view text, int lowest, int highest);

}  // namespace tallystick
