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

// Lines of text are this many font sizes apart.
inline constexpr float line_spacing = 1.3F;
constexpr float line_height(float size) { return size * line_spacing; }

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

// The heights of pictures.
namespace picture {
inline constexpr float mark = 24;
inline constexpr float icon = 32;
inline constexpr float s = 64;
inline constexpr float m = 100;
inline constexpr float l = 128;
inline constexpr float xl = 200;
}  // namespace picture

// The radii of rounded corners.
namespace corner {
inline constexpr float s = 6;
inline constexpr float m = 12;
inline constexpr float l = 20;
}  // namespace corner

// How much room there is across a page, a card or a column.
enum class Width : std::uint8_t { sliver, phone, tablet, laptop };

constexpr Width width_class(float room) {
  if (room < 320) return Width::sliver;
  if (room < 600) return Width::phone;
  return room < 1000 ? Width::tablet : Width::laptop;
}

// How much room there is down the window. A small frame or a phone on its side is cramped, a laptop is medium, and
// most phones and tablets held upright are tall.
enum class Height : std::uint8_t { cramped, low, medium, tall };

constexpr Height height_class(float room) {
  if (room < 480) return Height::cramped;
  if (room < 600) return Height::low;
  return room < 800 ? Height::medium : Height::tall;
}

}  // namespace tallystick
