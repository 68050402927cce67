#pragma once

#include <algorithm>
#include <string_view>

namespace tallystick {

// The text up to the separator, which is taken off with it.
inline std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view start = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(start.size() + 1, text.size()));
  return start;
}

}  // namespace tallystick
