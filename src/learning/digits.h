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

}  // namespace tallystick
