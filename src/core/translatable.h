#pragma once

namespace tallystick {

// Marks English text for the catalogue where it is stored now and worded later.
constexpr const char* translatable(const char* english) { return english; }

}  // namespace tallystick
