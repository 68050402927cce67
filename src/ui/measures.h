#pragma once

#include <cstdint>

// The measures that views lay out with, in CSS pixels. Only a drawing has coordinates of its own.
namespace tallystick {

// Gaps, margins and padding.
namespace space {
inline constexpr float hair = 2;
inline constexpr float xs = 4;
inline constexpr float s = 8;
inline constexpr float m = 12;
inline constexpr float l = 16;
inline constexpr float xl = 24;
}  // namespace space

// No text is smaller than `body_size`.
inline constexpr float body_size = 19;
inline constexpr float large_size = 24;
inline constexpr float title_size = 30;
inline constexpr float display_size = 40;

// The heights of controls and rows. No target is smaller than `target_size`.
inline constexpr float target_size = 44;
inline constexpr float control_size = 52;
inline constexpr float big_control_size = 64;

// The widths of what stands side by side, or keeps to the middle.
namespace column {
inline constexpr float figure = 120;
inline constexpr float name = 220;
inline constexpr float side = 400;
inline constexpr float card = 620;
inline constexpr float text = 860;
}  // namespace column

// How much room there is across a page, a card or a column.
enum class Width : std::uint8_t { sliver, phone, tablet, laptop };

constexpr Width width_class(float room) {
  if (room < 320) return Width::sliver;
  if (room < 600) return Width::phone;
  return room < 1000 ? Width::tablet : Width::laptop;
}

}  // namespace tallystick
