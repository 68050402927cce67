#include "screens/teacher/desk/week_chart.h"

#include <algorithm>
#include <cmath>

#include "app/words/maths_words.h"
#include "screens/teacher/desk/wording.h"
#include "ui/paint/sketch.h"

namespace tallystick {
namespace {

constexpr float line_thickness = 3;
constexpr float label_height = line_height(body_size);

// Where readings go in the plot.
struct Axes {
  Rect plot;
  int count = 1;
  int low = 0;
  int high = 1;
  int step = 1;

  [[nodiscard]] float x(int place) const {
    return count == 1 ? plot.centre().x : plot.x + plot.share(place, count - 1);
  }
  [[nodiscard]] float y(int value) const {
    return plot.bottom() - (plot.height * as_float(value - low) / as_float(high - low));
  }
};

Axes axes_of(const WeekChart& chart) {
  constexpr int most_steps = 4;
  int least = chart.has_start ? chart.readings[0].value.value_or(0) : 0;
  int most = least;
  for (const WeekChart::Reading& reading : chart.readings) {
    least = std::min(least, reading.value.value_or(least));
    most = std::max({most, reading.value.value_or(0), reading.goal.value_or(0)});
  }
  most = std::max(most, least + chart.least_span);
  Axes axes{.count = static_cast<int>(chart.readings.size())};
  for (int power = 1;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      axes.step = factor * power;
      axes.low = least / axes.step * axes.step;
      axes.high = (most + axes.step - 1) / axes.step * axes.step;
      if (axes.high - axes.low <= most_steps * axes.step) return axes;
    }
  }
}

void paint_dashes(Page& page, Point from, Point to, Colour colour) {
  const int dashes = std::max(1, static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / space::m));
  const Point stride = Point{to.x - from.x, to.y - from.y} * (1 / as_float(dashes));
  for (int dash = 0; dash < dashes; ++dash)
    page.paint.line(from + (stride * as_float(dash)), from + (stride * (as_float(dash) + 0.45F)), colour, space::hair);
}

// The first, the last, and as many between as have room.
void paint_dates(Page& page, const Rect& row, const Axes& axes, const WeekChart& chart) {
  const auto place_of = [&](int place) {
    const float width = page.typeface.width(chart.readings[static_cast<std::size_t>(place)].label, body_size);
    return Rect{std::max(row.x, std::min(axes.x(place) - (width / 2), row.right() - width)), row.y, width, row.height};
  };
  float free_to = row.right() + space::l;
  for (int place = axes.count - 1; place >= 0; --place) {
    const Rect rect = place_of(place);
    const bool is_between = place > 0 && place < axes.count - 1;
    if (rect.right() + space::l > free_to || (is_between && rect.x < place_of(0).right() + space::l)) continue;
    page.paint.text(rect, chart.readings[static_cast<std::size_t>(place)].label, body_size, page.theme.soft_ink);
    free_to = rect.x;
  }
}

}  // namespace

std::string reading_text(const Words& words, const WeekChart& chart, int value) {
  if (!chart.is_in_tenths) return std::to_string(value);
  return shown_line(words, std::to_string(value / 10) + (value % 10 == 0 ? "" : "." + std::to_string(value % 10)));
}

std::string readings_text(const Words& words, const WeekChart& chart) {
  std::string list;
  for (const WeekChart::Reading& reading : chart.readings) {
    if (reading.value)
      append_item(list, words("{0}: {1}", reading.label, reading_text(words, chart, *reading.value)), "; ");
  }
  return words("A chart of “{0}”, by week. {1}", chart.title, list);
}

void paint_chart(Page& page, Rect rect, const WeekChart& chart, const Hue& hue) {
  const Theme& theme = page.theme;
  Axes axes = axes_of(chart);
  const Rect dates = rect.cut_bottom(label_height, space::m);
  rect.cut_top(label_height + space::s);
  const Rect scale = rect.cut_left(page.typeface.width("000", body_size), space::m);
  rect.cut_right(space::xl);
  axes.plot = rect;

  std::vector<Point> line;
  std::vector<Point> goal;
  int latest = 0;
  for (int place = 0; const WeekChart::Reading& reading : chart.readings) {
    if (reading.value) line.push_back({axes.x(place), axes.y(latest = *reading.value)});
    if (reading.goal) goal.push_back({axes.x(place), axes.y(*reading.goal)});
    ++place;
  }
  for (std::size_t i = 1; chart.has_start && i < line.size(); ++i) {
    const float base = line[0].y;
    // Neighbours overlap, or a seam shows between them.
    const Point left{line[i - 1].x - 1, std::min(line[i - 1].y, base - 1)};
    page.paint.polygon({left, {line[i].x, std::min(line[i].y, base - 1)}, {line[i].x, base}, {left.x, base}}, hue.tint);
  }
  for (int value = axes.low; value <= axes.high; value += axes.step) {
    page.paint.box({rect.x, axes.y(value), rect.width, 1}, theme.faint);
    page.paint.text({scale.x, axes.y(value) - (label_height / 2), scale.width, label_height},
                    reading_text(page.words, chart, value), body_size, theme.soft_ink, Align::right);
  }
  paint_dates(page, dates, axes, chart);
  for (std::size_t i = 1; i < goal.size(); ++i) paint_dashes(page, goal[i - 1], goal[i], theme.ink);
  if (line.empty()) return;
  if (line.size() > 1) page.paint.path(line, hue.strong, line_thickness);
  const bool has_room = rect.width >= as_float(axes.count) * space::l;
  for (const Point point : std::span(line).last(has_room ? line.size() : 1))
    page.paint.disc(point, space::xs + 1, hue.strong);
  page.paint.text(Rect::around(line.back() + Point{0, -space::l - space::hair}, 0, label_height),
                  reading_text(page.words, chart, latest), body_size, hue.strong);
}

}  // namespace tallystick
