#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ui/page.h"

namespace tallystick {

// Gives what is painted in the rectangle its text alternative.
void describe_picture(Page& page, const Rect& rect, std::string_view description);

// In a dark theme, a pale disc for an illustration whose dark parts would vanish.
void paint_backing(Page& page, const Rect& rect);

// Along two or more points, with its head at the last.
void paint_arrow(Page& page, const std::vector<Point>& path);

// `done` of `whole`, as a bar that a screen reader knows by `name`.
void progress_bar(Page& page, const Rect& rect, std::string_view name, int done, int whole);

// Marks in gates of five. Where they do not fit, one gate stands for them all, as in `× 12`, before the odd marks.
struct Tally {
  int marks = 0;
  // 0 where every mark is drawn.
  int gates = 0;
  float width = 0;

  static Tally of(int count, float room);
};
// From the left.
void draw_tally(Page& page, const Rect& rect, int count, Colour colour);
// A twenty-sided die, `turn` radians from upright. Before the first roll it has no number.
void draw_die(Page& page, const Rect& rect, std::optional<int> number, const Hue& hue, float turn = 0);
void draw_stick(Page& page, Point top, Point bottom, float thickness, const Hue& hue);

}  // namespace tallystick
