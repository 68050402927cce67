// A scale, and a track of numbers.
#include <algorithm>
#include <string>

#include "app/words/maths_words.h"
#include "ui/pictures/maths_line.h"
#include "ui/pictures/skills/skill_pictures.h"

namespace tallystick {
namespace {

constexpr float pin_height = 24;
constexpr float under_line = 36;

float pin_labels_height(const Page& page, const Scale& scale) {
  float height = label_height;
  for (const Scale::Pin& pin : scale.pins) height = std::max(height, line_size(page, pin.label, body_size).y);
  return height;
}

}  // namespace

float scale_margin(const Page& page, const Scale& scale) {
  const auto width = [&](Rational end) { return line_size(page, as_decimal(end).text(), body_size).x; };
  return std::max({width(scale.from), width(scale.to), target_size}) / 2;
}

float scale_height(const Page& page, const Scale& scale) {
  return pin_labels_height(page, scale) + pin_height + under_line;
}

Point scale_point(const Page& page, const Rect& rect, const Scale& scale, Rational value) {
  const float along = as_float((value - scale.from) / (scale.to - scale.from));
  return rect.inset(scale_margin(page, scale), 0).at(along, 1) + Point{0, -under_line};
}

void paint_scale(Page& page, const Rect& rect, const Scale& scale, const Hue& first, const Hue& second) {
  const Colour ink = page.theme.ink;
  const float y = rect.bottom() - under_line;
  const auto x_of = [&](Rational value) { return scale_point(page, rect, scale, value).x; };
  page.paint.line({x_of(scale.from), y}, {x_of(scale.to), y}, ink, 3);
  for (std::int64_t tick = 0; tick <= scale.parts; ++tick) {
    const Rational value = scale.from + (scale.gap() * tick);
    const bool is_numbered = tick % scale.numbered_every == 0;
    const float reach = is_numbered ? 9 : 5;
    page.paint.line({x_of(value), y - reach}, {x_of(value), y + reach}, ink, is_numbered ? 3 : 2);
    if (is_numbered)
      paint_line(page, Rect::around({x_of(value), y + 23}, column::name, label_height), as_decimal(value).text());
  }
  for (std::size_t stop = 1; stop < scale.stops.size(); ++stop)
    draw_jump(page, {x_of(scale.stops[stop - 1]), y - 6}, {x_of(scale.stops[stop]), y - 6}, 12);
  std::vector<Rect> labels;
  const float height = pin_labels_height(page, scale);
  for (const Scale::Pin& pin : scale.pins) {
    const float width = line_size(page, pin.label, body_size).x + space::s;
    labels.push_back(Rect::around({x_of(pin.at), y - pin_height - (height / 2)}, width, height));
  }
  // Two that are close stand side by side.
  if (labels.size() == 2) {
    const float way = labels[0].centre().x <= labels[1].centre().x ? 1 : -1;
    const float apart = std::abs(labels[0].centre().x - labels[1].centre().x);
    const float push = std::max(((labels[0].width + labels[1].width) / 2) - apart, 0.0F) / 2;
    labels = {labels[0].moved(-way * push, 0), labels[1].moved(way * push, 0)};
  }
  Rect all = labels.empty() ? rect : labels.front().joined(labels.back());
  const float inwards = std::max(rect.x - all.x, 0.0F) - std::max(all.right() - rect.right(), 0.0F);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Hue& hue = i == 0 ? first : second;
    const float x = x_of(scale.pins[i].at);
    page.paint.polygon({{x - 9, y - pin_height + 2}, {x + 9, y - pin_height + 2}, {x, y - 2}}, hue.strong);
    page.paint.disc({x, y}, 5, hue.strong);
    paint_line(page, labels[i].moved(inwards, 0), scale.pins[i].label, {.colour = hue.strong});
  }
}

std::string scale_description(const Words& words, const Scale& scale) {
  const auto said = [&](Rational value) { return spoken_line(words, as_decimal(value).text()); };
  std::string text =
      words.plural("A number line from {1} to {2}, in {0} part.", "A number line from {1} to {2}, in {0} equal parts.",
                   scale.parts, said(scale.from), said(scale.to));
  for (const Scale::Pin& pin : scale.pins) {
    text.append(" ").append(
        pin.label == "?" ? words("The arrow is at the end of part {0}.", said((pin.at - scale.from) / scale.gap()))
                         : words("An arrow marks {0}.", spoken_line(words, pin.label)));
  }
  return text;
}

void draw(const Paper& paper, const Scale& scale) {
  Page& page = paper.page;
  const Rect area = paper.take(std::min(paper.width(), column::card), scale_height(page, scale),
                               scale_description(page.words, scale));
  paint_scale(page, area, scale, page.theme.blue, page.theme.purple);
}

void draw(const Paper& paper, const Track& track) {
  Page& page = paper.page;
  const Theme& theme = page.theme;
  const auto count = static_cast<int>(track.cells.size());
  std::string description;
  float widest = target_size + space::s;
  for (const std::string& cell : track.cells) {
    description.append(description.empty() ? "" : "; ")
        .append(spoken_line(page.words, cell == "?" ? blank_symbol : cell));
    widest = std::max(widest, line_size(page, cell, large_size).x + space::l);
  }
  const float above = track.hop.empty() ? 0 : label_height + space::l;
  const float below = track.notes.empty() ? 0 : label_height;
  Rect area = paper.take(std::min(paper.width(), as_float(count) * (widest + space::xs)), above + target_size + below,
                         page.words("A row of boxes: {0}", description));
  const Rect hops = area.cut_top(above);
  const Rect notes = area.cut_bottom(below);
  for (int i = 0; i < count; ++i) {
    const auto place = static_cast<std::size_t>(i);
    const Rect cell = area.column(i, count, space::xs);
    const Hue& hue = track.cells[place] == "?" ? theme.blue : theme.gold;
    page.paint.box(cell, hue.tint, corner::s);
    page.paint.frame(cell, hue.strong, corner::s, 2);
    paint_line(page, cell.inset(space::hair), track.cells[place], {.largest = large_size, .colour = theme.ink});
    if (place < track.notes.size())
      paint_line(page, notes.column(i, count, 0), track.notes[place], {.colour = theme.blue.strong});
    if (i == 0 || track.hop.empty()) continue;
    draw_jump(page, {cell.x - (cell.width / 3), cell.y - 3}, {cell.x + (cell.width / 3), cell.y - 3}, 12);
    paint_line(page, Rect::around({cell.x, hops.y + (label_height / 2)}, cell.width, label_height), track.hop,
               {.colour = theme.orange.strong});
  }
}

}  // namespace tallystick
