#include "core/random.h"

#include <cassert>

namespace tallystick {

std::uint64_t Random::next() {
  state_ += 0x9E3779B97F4A7C15U;
  std::uint64_t mixed = state_;
  mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
  return mixed ^ (mixed >> 31U);
}

std::uint64_t Random::below(std::uint64_t bound) {
  assert(bound > 0 && "nothing to choose from");
  // The values under `uneven` would favour the small results.
  const std::uint64_t uneven = (0 - bound) % bound;
  std::uint64_t value = next();
  while (value < uneven) value = next();
  return value % bound;
}

int Random::between(int low, int high) {
  assert(low <= high && "the range is upside down");
  const auto width = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
  return static_cast<int>(low + static_cast<std::int64_t>(below(width)));
}

std::size_t Random::index(std::size_t size) { return static_cast<std::size_t>(below(size)); }

}  // namespace tallystick
