#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace tallystick {

// SplitMix64 with its own ranges and shuffle. The standard ones differ between libstdc++ and libc++, and a
// seeded link must give the same questions everywhere. Changing the sequence breaks teachers' links.
class Random {
 public:
  explicit Random(std::uint64_t seed = 0) : state_(seed) {}

  std::uint64_t next();
  // Even over low..high, both included.
  int between(int low, int high);
  // Even over the positions of a container that is not empty.
  std::size_t index(std::size_t size);
  bool one_in(int chances) { return between(1, chances) == 1; }
  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[index(left)]);
  }

 private:
  std::uint64_t below(std::uint64_t bound);

  std::uint64_t state_;
};

}  // namespace tallystick
