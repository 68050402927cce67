#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/page.h"

namespace tallystick {

// One figure, week by week. The screen and the parent's report both paint it.
struct WeekChart {
  struct Reading {
    std::string label;
    // Nothing for a week that gave none.
    std::optional<int> value;
    std::optional<int> goal;
  };

  std::string title;
  // What it shows, in sentences.
  std::string summary;
  std::vector<Reading> readings;
  // The first reading is a starting point, and what has been added to it is shaded. Otherwise the scale begins at 0.
  bool has_start = false;
  // The scale spans at least this, so that a small change looks small.
  int least_span = 10;
  bool is_in_tenths = false;
};

// `3.5` where it is in tenths.
std::string reading_text(const Words& words, const WeekChart& chart, int value);
// For a screen reader.
std::string readings_text(const Words& words, const WeekChart& chart);
void paint_chart(Page& page, Rect rect, const WeekChart& chart, const Hue& hue);

}  // namespace tallystick
