// Bars, squares, a place-value chart and a ringed operation.
#include "ui/pictures/skills/skill_pictures.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "app/words/maths_words.h"
#include "core/utf8.h"
#include "ui/pictures/maths_line.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

using Tone = Bars::Tone;

void add_to_list(std::string& list, const std::string& item) { list.append(list.empty() ? "" : "; ").append(item); }

float length_of(const Bars::Row& row) {
  float length = 0;
  for (const Bars::Run& run : row.runs) length += static_cast<float>(run.count) * as_float(run.size);
  return length;
}

std::string row_description(const Words& words, const Bars::Row& row) {
  std::string parts;
  std::int64_t shaded = 0;
  std::int64_t all = 0;
  for (const Bars::Run& run : row.runs) {
    all += run.count;
    shaded += run.tone == Tone::empty ? 0 : run.count;
    const std::string label = run.label == "?" ? std::string(blank_symbol) : run.label;
    if (run.count > 0 && !label.empty())
      parts.append(parts.empty() ? "" : ", ")
          .append(spoken_line(words, run.count > 1 ? std::to_string(run.count) + " × " + label : label));
  }
  // TRANSLATORS: Of a bar, for a screen reader. Both are numbers of parts.
  return parts.empty() ? words("{0} shaded out of {1}", shaded, all) : parts;
}

void paint_part(Page& page, const Rect& cell, const Bars::Run& run) {
  const Theme& theme = page.theme;
  const Hue& hue = run.tone == Tone::first ? theme.blue : (run.tone == Tone::second ? theme.orange : theme.red);
  page.paint.box(cell, run.tone == Tone::empty ? theme.card : (run.tone == Tone::gone ? hue.tint : shade_of(hue)));
  const bool is_gone = run.tone == Tone::gone;
  const std::string label = is_gone ? "−" + run.label : run.label;
  if (!run.label.empty() && line_size(page, label, body_size).x < cell.width - space::xs) {
    paint_line(page, cell, label, {.colour = theme.ink});
  } else if (is_gone) {
    page.paint.box(Rect::around(cell.centre(), cell.width, 2), hue.strong);
  }
}

void paint_gap(Page& page, const Rect& cell, const std::string& label) {
  const Rect middle = Rect::around(cell.centre(), line_size(page, label, body_size).x + space::s, cell.height);
  if (cell.width > middle.width + space::xl) {
    paint_arrow(page, {middle.at(0, 0.5F), cell.inset(space::xs).at(0, 0.5F)});
    paint_arrow(page, {middle.at(1, 0.5F), cell.at(1, 0.5F)});
  }
  paint_line(page, middle, label, {.colour = page.theme.ink});
}

// `unit` is the width of 1, and `gap` the space between wholes.
void paint_row(Page& page, const Rect& place, const Bars::Row& row, float unit, float gap) {
  constexpr float slack = 0.001F;
  const Colour ink = page.theme.ink;
  std::vector<Rect> cuts;
  Rect whole{};
  float reached = 0;
  std::int64_t parts = 0;
  for (const Bars::Run& run : row.runs) {
    for (std::int64_t i = 0; i < run.count; ++i, ++parts) {
      const float wholes = gap > 0 ? std::floor(reached + slack) : 0;
      const Rect cell{place.x + (reached * unit) + (wholes * gap), place.y, as_float(run.size) * unit, place.height};
      if (run.tone == Tone::gap) {
        paint_gap(page, cell, run.label);
        continue;
      }
      paint_part(page, cell, run);
      if (parts == 0 || (gap > 0 && reached - wholes < slack)) {
        if (parts > 0) page.paint.frame(whole.inset(-1), ink, 0, 2);
        whole = cell;
      } else {
        const bool is_heavy = row.group > 1 && parts % row.group == 0;
        cuts.push_back(Rect::around(cell.at(0, 0.5F), is_heavy ? 3 : 1, cell.height));
      }
      whole = whole.joined(cell);
      reached += as_float(run.size);
    }
  }
  for (const Rect& cut : cuts) page.paint.box(cut, ink);
  page.paint.frame(whole.inset(-1), ink, 0, 2);
}

// Two wholes have a gap between them.
void paint_cut(Page& page, const Rect& cut, bool parts_wholes) {
  const Point across = cut.width < cut.height ? Point{1, 0} : Point{0, 1};
  page.paint.box(parts_wholes ? cut.inset(-4 * across.x, -4 * across.y) : cut, page.theme.ink);
  if (parts_wholes) page.paint.box(cut.inset(-2 * across.x, -2 * across.y), page.theme.card);
}

std::string chart_digits(const Number& number, int whole_digits) {
  std::string digits = number.text();
  const std::size_t before = std::min(digits.find('.'), digits.size());
  std::erase(digits, '.');
  return std::string(static_cast<std::size_t>(whole_digits) - before, ' ') + digits;
}

}  // namespace

void draw(const Paper& paper, const Bars& bars) {
  Page& page = paper.page;
  float longest = 0;
  Point caption{0, 34};
  std::string description;
  for (const Bars::Row& row : bars.rows) {
    longest = std::max(longest, length_of(row));
    const Point own = line_size(page, row.caption, body_size);
    caption = {std::max(caption.x, own.x), std::max(caption.y, own.y)};
    add_to_list(description, row_description(page.words, row));
  }
  const float gap = bars.has_wholes ? space::s : 0;
  const float side = caption.x > 0 ? caption.x + space::s : 0;
  const float width = std::min(paper.width() - space::xs, side + (bars.has_wholes && longest < 1.5F ? 340.0F : 460.0F));
  const auto rows = static_cast<int>(bars.rows.size());
  const Rect area =
      paper.take(width, (as_float(rows) * (caption.y + space::xs)) - space::xs, page.words("Bars: {0}", description));
  const float unit = (width - side - (gap * std::max(std::round(longest) - 1, 0.0F))) / longest;
  for (int i = 0; i < rows; ++i) {
    const Bars::Row& row = bars.rows[static_cast<std::size_t>(i)];
    Rect place = area.row(i, rows, space::xs);
    paint_line(page, place.cut_left(caption.x, side - caption.x), row.caption, {.colour = page.theme.ink});
    paint_row(page, place.inset(0, (caption.y - 32) / 2), row, unit, gap);
  }
}

void draw(const Paper& paper, const Squares& squares) {
  Page& page = paper.page;
  const Theme& theme = page.theme;
  const float top = line_size(page, squares.top_label, body_size).y;
  const float side = squares.side_label.empty() ? 0 : line_size(page, squares.side_label, body_size).x + space::s;
  const float room = std::clamp(paper.style.most_height.value_or(160), top + 100, top + 160) - top;
  const float depth = std::min(room / 3, 12 * static_cast<float>(squares.layers - 1));
  // A whole is a square, however it is cut.
  const Point wholes{static_cast<float>(squares.columns) / static_cast<float>(squares.whole_columns),
                     static_cast<float>(squares.rows) / static_cast<float>(squares.whole_rows)};
  const float unit = std::min((room - depth) / wholes.y, (paper.width() - side - depth) / wholes.x);
  const Point cell{unit / static_cast<float>(squares.whole_columns), unit / static_cast<float>(squares.whole_rows)};
  const bool crosses = squares.across > 0;
  const std::string shaded = crosses ? std::to_string(squares.across * squares.down)
                                     : spoken_line(page.words, as_decimal(squares.filled).text());
  Rect area = paper.take(side + (unit * wholes.x) + depth, top + (unit * wholes.y) + depth,
                         page.words("A grid of {0} by {1}, with {2} shaded", squares.columns, squares.rows, shaded));
  const Rect left = area.cut_left(side);
  const Rect above = area.cut_top(top);
  const Rect face{area.x, area.y, unit * wholes.x, unit * wholes.y};
  for (std::int64_t layer = squares.layers - 1; layer > 0; --layer) {
    const float back = depth * static_cast<float>(layer) / static_cast<float>(squares.layers - 1);
    page.paint.box(face.moved(back, back), theme.purple.tint);
    page.paint.frame(face.moved(back, back), theme.ink, 0, 1);
  }
  page.paint.box(face, theme.card);
  const Point shading{cell.x * static_cast<float>(squares.across), cell.y * static_cast<float>(squares.down)};
  if (crosses) {
    page.paint.box({face.x, face.y, shading.x, face.height}, mix(theme.card, theme.blue.strong, 0.15F));
    page.paint.box({face.x, face.y, face.width, shading.y}, mix(theme.card, theme.orange.strong, 0.15F));
    page.paint.box({face.x, face.y, shading.x, shading.y}, mix(theme.card, theme.purple.strong, 0.55F));
    paint_line(page, Rect::around({face.x + (shading.x / 2), above.centre().y}, column::figure, top), squares.top_label,
               {.colour = theme.blue.strong});
    paint_line(page, Rect::around({left.centre().x, face.y + (shading.y / 2)}, side, picture::s), squares.side_label,
               {.colour = theme.orange.strong});
  }
  for (std::int64_t column = 0; column < squares.columns; ++column) {
    const float x = face.x + (cell.x * static_cast<float>(column));
    const float filled =
        std::clamp(as_float(squares.filled - (column * squares.rows)), 0.0F, static_cast<float>(squares.rows));
    if (filled > 0) page.paint.box({x, face.y, cell.x, cell.y * filled}, mix(theme.card, theme.blue.strong, 0.5F));
    const bool is_edge = squares.whole_columns > 1 && column > 0 && column % squares.whole_columns == 0;
    paint_cut(page, {x, face.y, 1, face.height}, is_edge);
  }
  for (std::int64_t row = 1; row < squares.rows; ++row) {
    const bool is_edge = squares.whole_rows > 1 && row % squares.whole_rows == 0;
    paint_cut(page, {face.x, face.y + (cell.y * static_cast<float>(row)), face.width, 1}, is_edge);
  }
  page.paint.frame(face.inset(-1), theme.ink, 0, 2);
}

void draw(const Paper& paper, const PlaceChart& chart) {
  Page& page = paper.page;
  const Theme& theme = page.theme;
  constexpr int ones = 6;
  constexpr float row_height = 32;
  // TRANSLATORS: The columns of a place-value chart, from millions to ten-thousandths. Three letters at most.
  const std::string all_names = page.words("M HTh TTh Th H T O t h th tth");
  const std::vector<std::string_view> names = split(all_names, " ");
  const int before = chart.whole_digits();
  const int columns = before + chart.places();
  const auto rows = static_cast<int>(chart.rows.size());
  std::string description;
  for (const Number& number : std::span(chart.rows).first(chart.moves != 0 ? 1 : chart.rows.size()))
    add_to_list(description, spoken_line(page.words, number.text()));
  const float gap = chart.moves != 0 ? space::xl : 0;
  Rect area =
      paper.take(std::min(paper.width(), 52 * as_float(columns)), label_height + gap + (row_height * as_float(rows)),
                 page.words("A place-value chart: {0}", description));
  if (chart.marked) {
    const Rect last = area.column(before - 1 - *chart.marked, columns, 0);
    const Rect marked = chart.marks_left ? last.joined(area.column(0, columns, 0)) : last;
    page.paint.box(marked, theme.gold.tint);
    page.paint.frame(marked, theme.gold.strong, 0, 3);
  }
  const Rect heads = area.cut_top(label_height);
  for (int column = 0; column < columns; ++column) {
    const auto name = static_cast<std::size_t>(ones + 1 + column - before);
    if (name < names.size())
      page.paint.text(heads.column(column, columns, 0), names[name], body_size,
                      (column < before ? theme.blue : theme.purple).strong);
  }
  for (int row = 0; row < rows; ++row) {
    const Number& number = chart.rows[static_cast<std::size_t>(row)];
    const std::string digits = chart_digits(number, before);
    const Rect line = area.row(row, rows, gap);
    for (int column = 0; column < columns; ++column) {
      const Rect cell = line.column(column, columns, 0);
      page.paint.frame(cell.inset(-0.5F), theme.outline, 0, 1);
      const auto at = static_cast<std::size_t>(column);
      if (at >= digits.size() || (row > 0 && chart.moves != 0)) continue;
      page.paint.text(cell, digits.substr(at, 1), large_size, theme.ink);
      // Zeros at either end only hold a place.
      if (chart.moves == 0 || at < digits.find_first_not_of(" 0") || at > digits.find_last_not_of('0')) continue;
      const Rect goal = area.row(1, rows, gap).column(column - chart.moves, columns, 0);
      page.paint.box(goal.inset(2), theme.green.tint);
      paint_arrow(page, {cell.at(0.5F, 1), goal.at(0.5F, 0)});
    }
    if (number.is_decimal() || (chart.moves != 0 && chart.places() > 0))
      paint_decimal_mark(page, line.column(before - 1, columns, 0), large_size);
  }
}

void draw(const Paper& paper, const Ringed& ringed) {
  Page& page = paper.page;
  const float whole = line_size(page, ringed.before + ringed.ringed + ringed.after, body_size).x / body_size;
  const float size = std::floor(std::min((paper.width() - space::xl) / whole, title_size));
  const float inside = line_size(page, ringed.ringed, size).x + space::l;
  const float before = line_size(page, ringed.before, size).x + 1;
  const float after = line_size(page, ringed.after, size).x + 1;
  Rect area = paper.take(before + inside + after, control_size,
                         page.words("A ring round {0}", spoken_line(page.words, ringed.ringed)));
  const LineStyle style{.largest = size};
  paint_line(page, area.cut_left(before), ringed.before, style);
  paint_line(page, area.cut_right(after), ringed.after, style);
  page.paint.box(area, page.theme.gold.tint, area.height / 2);
  page.paint.frame(area, page.theme.gold.strong, area.height / 2, 3);
  paint_line(page, area, ringed.ringed, style);
}

}  // namespace tallystick
