#pragma once

#include <string_view>

#include "ui/paint/painter.h"

namespace tallystick {

// Draws a small two-colour picture in the middle of `rect`. `strokes` are letters, each followed by its numbers, on a
// square of 100 by 100. A capital letter draws in the `paper` colour.
//   o x y radius                           a disc
//   e x y across down                      an ellipse, by its two radii
//   b x y width height radius              a box
//   p x y x y x y …                        a convex polygon, clockwise
//   l thickness x y x y …                  a line
//   a thickness x y radius from to         an arc, clockwise in degrees from three o'clock
//   c x y radius from to                   the part of a disc that such an arc's chord cuts off
void sketch(Painter& paint, const Rect& rect, std::string_view strokes, Colour ink, Colour paper);

namespace icon {
inline constexpr std::string_view logo =
    "b0 0 100 100 24 L8 27 26 27 74 L8 42 26 42 74 L8 58 26 58 74 L8 73 26 73 74 L8 15 64 85 36";
inline constexpr std::string_view home = "p50 8 96 52 4 52 b18 48 64 42 4 B41 60 18 32 4";
inline constexpr std::string_view erase = "p30 20 96 20 96 80 30 80 2 50 L9 47 37 73 63 L9 73 37 47 63";
inline constexpr std::string_view speaker =
    "b6 36 24 28 4 p24 38 52 14 52 86 24 62 a8 52 50 19 315 405 a8 52 50 38 315 405";
inline constexpr std::string_view notes = "e26 78 17 13 e72 70 17 13 l8 39 76 39 20 85 10 85 68 l12 42 26 82 17";
inline constexpr std::string_view notes_off =
    "e26 78 17 13 e72 70 17 13 l8 39 76 39 20 85 10 85 68 L22 8 8 94 94 l9 8 8 94 94";
inline constexpr std::string_view swap = "l10 14 32 84 32 l10 66 14 84 32 66 50 l10 86 70 16 70 l10 34 52 16 70 34 88";
inline constexpr std::string_view tick = "l16 14 54 40 78 86 24";
inline constexpr std::string_view cross = "l14 22 22 78 78 l14 78 22 22 78";
inline constexpr std::string_view again = "a13 50 54 32 320 620 p44 2 72 22 44 42";
inline constexpr std::string_view back = "l14 64 18 32 50 64 82";
inline constexpr std::string_view forward = "l14 36 18 68 50 36 82";
inline constexpr std::string_view down = "l14 18 36 50 68 82 36";
inline constexpr std::string_view bulb =
    "o50 36 32 p28 58 72 58 64 74 36 74 b36 79 28 8 4 b41 90 18 7 3 A6 50 36 19 190 260";
inline constexpr std::string_view play = "p22 8 90 50 22 92";
inline constexpr std::string_view star = "p50 4 66 46 34 46 p3 38 97 38 50 72 p46 30 66 60 21 92 p54 30 79 92 34 60";
}  // namespace icon

}  // namespace tallystick
