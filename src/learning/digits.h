#pragma once

#include <cstdint>

namespace tallystick {

// Places count from 0 for the ones. Numbers are never negative.

constexpr std::int64_t place_value(int place) {
  std::int64_t value = 1;
  for (; place > 0; --place) value *= 10;
  return value;
}

constexpr int digit_at(std::int64_t number, int place) { return static_cast<int>(number / place_value(place) % 10); }

constexpr int digit_count(std::int64_t number) {
  int count = 1;
  for (; number >= 10; number /= 10) ++count;
  return count;
}

// After its first digit.
constexpr bool has_inner_zero(std::int64_t number) {
  for (int place = 0; place + 1 < digit_count(number); ++place) {
    if (digit_at(number, place) == 0) return true;
  }
  return false;
}

}  // namespace tallystick
