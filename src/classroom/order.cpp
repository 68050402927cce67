#include "classroom/order.h"

#include <algorithm>
#include <numeric>

namespace tallystick {

std::vector<std::size_t> sorted_positions(const std::vector<SortKey>& keys) {
  std::vector<std::size_t> positions(keys.size());
  std::iota(positions.begin(), positions.end(), std::size_t{0});
  const auto is_before = [&keys](std::size_t first, std::size_t second) {
    if (keys[first].number != keys[second].number) return keys[first].number < keys[second].number;
    const int order = keys[first].text.compare(keys[second].text);
    return order == 0 ? first < second : order < 0;
  };
  // A heap sort is a fifth of the code of std::sort.
  std::make_heap(positions.begin(), positions.end(), is_before);
  std::sort_heap(positions.begin(), positions.end(), is_before);
  return positions;
}

}  // namespace tallystick
