#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace tallystick {

// 0xRRGGBB.
enum class Colour : std::uint32_t {};

// `share` of the way from one colour to the other.
Colour mix(Colour from, Colour to, float share);

// `strong` is for text and marks, on `tint`, a card or the page. Text on `strong` is Theme::on_strong.
struct Hue {
  Colour strong;
  Colour tint;
};

// Tests hold every pairing named here to WCAG 2.2 AA.
struct Theme {
  // The sky of a child's screen, over its hills and its meadow. Words may stand on all three.
  Colour page;
  Colour hills;
  Colour meadow;
  Colour card;
  // Text on the page, a card or any tint.
  Colour ink;
  Colour soft_ink;
  // The edge of a control.
  Colour outline;
  // Card edges and rules, which carry no meaning.
  Colour faint;
  Colour on_strong;
  Hue orange;
  Hue green;
  Hue blue;
  Hue purple;
  Hue red;
  Hue gold;
  // Its `strong` is the edge of a stick.
  Hue wood;
  Colour soil;
  bool is_dark = false;

  // The six bright hues, round and round.
  [[nodiscard]] const Hue& hue(std::size_t index) const {
    return *std::array{&orange, &blue, &green, &purple, &red, &gold}[index % 6];
  }
};

const Theme& light_theme();
const Theme& dark_theme();
const Theme& contrast_theme();
// The light and the dark one, with another world's sky and ground.
const Theme& space_theme(bool is_dark);
const Theme& calm_theme(bool is_dark);

}  // namespace tallystick
