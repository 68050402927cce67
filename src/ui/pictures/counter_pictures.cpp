#include "ui/pictures/counter_pictures.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string>

#include "learning/facts/facts.h"
#include "ui/paint/sketch.h"
#include "ui/widgets/buttons.h"

namespace tallystick {
namespace {

using Numbering = Counters::Numbering;
using Part = Counters::Part;

// Time to look at the start, and then for each step.
constexpr float opening_milliseconds = 1000;
constexpr float step_milliseconds = 1500;
constexpr float gap = 10;

// One picture at one moment.
class CounterDrawing {
 public:
  CounterDrawing(const Paper& paper, const Counters& picture);

  void ten_frames();
  void rows();
  void array();
  void turned_array();
  void groups();

 private:
  // From 0 to 1: how far the `index`th of `count` things that change in turn at a step has come.
  [[nodiscard]] float progress(int step, int index = 0, int count = 1) const;
  [[nodiscard]] const Hue& hue(const Part& part) const {
    return part.is_change ? page_.theme.orange : page_.theme.blue;
  }
  void counter(const Rect& cell, const Part& part, int index, int count, int number = 0);
  // Makes it a button. Gives its place in the child's count, or 0.
  int offer_to_count(const Rect& cell, Counting& counting);
  void label(const Rect& rect, const std::string& text, const Hue& hue, Align align = Align::centre);

  Page& page_;
  const Paper& paper_;
  const Counters& picture_;
  bool is_numbered_;
  // Steps done since the opening.
  float steps_done_;
  float most_height_;
  // The sizes of all the parts, and of those that come later or go.
  int whole_ = 0;
  int changed_ = 0;
};

CounterDrawing::CounterDrawing(const Paper& paper, const Counters& picture)
    : page_(paper.page),
      paper_(paper),
      picture_(picture),
      is_numbered_(paper.style.taught_at && picture.numbering != Numbering::none),
      most_height_(paper.style.most_height.value_or(page_.viewport.pick(130, 140, 230))) {
  int steps = picture_.moves ? 1 : 0;
  for (const Part& part : picture_.parts) {
    steps = std::max({steps, part.comes_at, part.goes_at});
    whole_ += part.size;
    if (part.is_change) changed_ += part.size;
  }
  steps_done_ = as_float(steps);
  const std::optional<double> start = paper.style.taught_at;
  if (steps > 0 && start && page_.motion(*start, opening_milliseconds + (as_float(steps) * step_milliseconds)) < 1)
    steps_done_ = (static_cast<float>(page_.viewport.now - *start) - opening_milliseconds) / step_milliseconds;
}

float CounterDrawing::progress(int step, int index, int count) const {
  if (step == 0 || !paper_.style.taught_at) return 1;
  // Each takes at most a third of the step, so that there is a pause to see what has happened.
  const int turns = std::max(count, 3);
  return std::clamp(((steps_done_ - as_float(step - 1)) * as_float(turns)) - as_float(index), 0.0F, 1.0F);
}

void CounterDrawing::label(const Rect& rect, const std::string& text, const Hue& hue, Align align) {
  page_.paint.text(rect, text, body_size, hue.strong, align);
}

int CounterDrawing::offer_to_count(const Rect& cell, Counting& counting) {
  const int counter = counting.counters++;
  const auto found = std::ranges::find(counting.counted, counter);
  const bool is_counted = found != counting.counted.end();
  Node& node = page_.add(Role::button, page_.words("Counter {0}", counter + 1), cell);
  node.flags = Node::keeps_focus | (is_counted ? Node::chosen : 0U);
  if (page_.input_for(node) != nullptr) counting.tapped = counter;
  return is_counted ? static_cast<int>(found - counting.counted.begin()) + 1 : 0;
}

// What changes differs in shape as well as colour.
void CounterDrawing::counter(const Rect& cell, const Part& part, int index, int count, int number) {
  if (Counting* counting = paper_.style.counting) {
    const int own_number = part.goes_at == 0 ? offer_to_count(cell, *counting) : 0;
    if (!counting->counted.empty()) number = own_number;
  }
  const float grown = progress(part.comes_at, index, count);
  // Counters go from the last to the first.
  const bool is_gone = part.goes_at > 0 && progress(part.goes_at, count - 1 - index, count) > 0;
  const bool has_number = number > 0 && grown == 1;
  const float side = cell.width * (has_number ? 0.9F : 0.76F) * grown;
  if (side < 1) return;
  const Rect shape = Rect::around(cell.centre(), side, side);
  const Theme& theme = page_.theme;
  page_.paint.box(shape, is_gone ? hue(part).tint : hue(part).strong, side * (part.is_change ? 0.22F : 0.5F));
  if (is_gone && has_number) {
    page_.paint.line(shape.at(0.1F, 0.9F), shape.at(0.9F, 0.1F), theme.red.strong, 2);
  } else if (is_gone) {
    sketch(page_.paint, shape, icon::cross, theme.red.strong, theme.card);
  }
  if (has_number) page_.paint.text(cell, std::to_string(number), body_size, is_gone ? theme.ink : theme.on_strong);
}

void CounterDrawing::ten_frames() {
  const int frames = whole_ > 10 ? 2 : 1;
  // Two frames stand one over the other, where that makes them larger.
  const float beside = (paper_.width() - gap) / 10;
  const float over = std::min(paper_.width() / 5, (most_height_ - (gap * as_float(frames - 1))) / as_float(2 * frames));
  const bool is_tall = frames == 1 || over > beside;
  const float side = std::floor(std::min(is_tall ? over : beside, 50.0F));
  const Point next_frame = is_tall ? Point{0, (2 * side) + gap} : Point{(5 * side) + gap, 0};
  const Rect area = paper_.take((5 * side) + (next_frame.x * as_float(frames - 1)),
                                (2 * side) + (next_frame.y * as_float(frames - 1)),
                                picture_.operation == Operation::subtract
                                    ? page_.words("Ten frames: {0}, with {1} crossed out", whole_, changed_)
                                    : page_.words("Ten frames: {0}, and {1} more", whole_ - changed_, changed_));
  const auto cell = [&](int place) {
    const int row = place % 10 / 5;
    const Point corner = place < 10 ? Point{} : next_frame;
    return Rect{area.x + corner.x + (side * as_float(place % 5)), area.y + corner.y + (side * as_float(row)), side,
                side};
  };
  for (int place = 0; place < 10 * frames; ++place)
    page_.paint.frame(cell(place).inset(-0.75F), page_.theme.outline, 0, 1.5F);

  int place = 0;
  for (const Part& part : picture_.parts) {
    for (int i = 0; i < part.size; ++i, ++place) {
      if (picture_.moves && part.is_change) {
        // The whole second number starts in the second frame, and its last counters cross over to fill the first.
        const Rect to = cell(place);
        const Rect from = place < 10 ? cell(whole_ + i) : to;
        const float left = 1 - progress(1, i, part.size);
        counter(to.moved((from.x - to.x) * left, (from.y - to.y) * left), {.is_change = true}, 0, 1);
      } else {
        counter(cell(place), part, i, part.size, is_numbered_ && place + 1 >= whole_ - changed_ ? place + 1 : 0);
      }
    }
  }
}

void CounterDrawing::rows() {
  const int columns = picture_.columns;
  const float side = std::floor(std::min(paper_.width() / as_float(columns), 48.0F));
  const Rect area =
      paper_.take(side * as_float(columns), 2 * side, page_.words("Two rows: {0} and {1}", columns, whole_ - columns));
  // The pairs that make the double.
  for (int pair = 0; pair < whole_ - columns; ++pair)
    page_.paint.box(area.column(pair, columns, 0).inset(1, -2), page_.theme.blue.tint, side / 2);
  int place = 0;
  for (const Part& part : picture_.parts) {
    for (int i = 0; i < part.size; ++i, ++place) {
      counter(area.row(place / columns, 2, 0).column(place % columns, columns, 0), part, i, part.size,
              is_numbered_ && part.is_change ? 2 * (i + 1) : 0);
    }
  }
}

// What the child starts from is named on the left, and what changes on the right.
void CounterDrawing::array() {
  const int columns = picture_.columns;
  const bool takes = picture_.parts.back().goes_at > 0;
  const int first_rows = takes ? whole_ : whole_ - changed_;
  const bool is_still = picture_.parts.back().comes_at == 0 && !takes;
  const std::string& start = picture_.start_label;
  const std::string change = changed_ > 0 ? page_.words(picture_.change_label.c_str()) : "";
  // Where there are no rows, the place of one is left empty.
  const float rows = as_float(std::max(whole_, 1));
  const float left = page_.typeface.width(start, body_size) + (2 * gap);
  const float right = changed_ > 0 ? page_.typeface.width(change, body_size) + gap : 0;
  const float split = changed_ > 0 ? gap : 0;
  const float side = std::floor(std::min(
      {30.0F, (paper_.width() - left - right) / as_float(std::max(columns, 1)), (most_height_ - split) / rows}));
  Rect area = paper_.take(left + (side * as_float(columns)) + right, (side * rows) + split,
                          is_still ? page_.words.plural("{0} row of {1}", "{0} rows of {1}", whole_, columns)
                          : takes  ? page_.words("Rows of {0}: {1}, with {2} crossed out", columns, whole_, changed_)
                                   : page_.words("Rows of {0}: {1}, and {2} more", columns, first_rows, changed_));
  Rect brace = area.cut_left(left);
  const Rect margin = area.cut_right(right);
  if (!takes) brace.height = side * as_float(std::max(first_rows, 1));
  const Rect hook = brace.cut_right(gap, gap / 2).inset(2);
  page_.paint.path({hook.at(0.8F, 0), hook.at(0, 0), hook.at(0, 1), hook.at(0.8F, 1)}, page_.theme.blue.strong, 2);
  label(brace, start, page_.theme.blue, Align::right);

  Stack down = Stack::in(area, split);
  for (const Part& part : picture_.parts) {
    const Rect block = down.take(side * as_float(part.size));
    if (part.is_change && progress(1) > 0)
      label({margin.x, block.y, margin.width, block.height}, change, hue(part), Align::right);
    for (int row = 0; row < part.size; ++row) {
      const Rect line = block.row(row, part.size, 0);
      // A band joins each row, so that it is seen as one group.
      if (progress(part.comes_at, row, part.size) > 0)
        page_.paint.box(line.inset(-2, side / 20), hue(part).tint, side / 2);
      for (int i = 0; i < columns; ++i) counter(line.column(i, columns, 0), part, row, part.size);
    }
  }
}

// A copy of the array that the child knows moves aside, and then turns.
void CounterDrawing::turned_array() {
  const int rows = whole_;
  const int columns = picture_.columns;
  const float half = (paper_.width() - gap) / 2;
  const float longest = as_float(std::max(rows, columns));
  const float side = std::floor(std::min({24.0F, half / longest, (most_height_ - label_height) / longest}));
  Rect area = paper_.take(std::min(paper_.width(), 2 * (std::max(side * longest, 70.0F) + gap)),
                          (side * longest) + label_height,
                          page_.words("An array of {0} by {1}, turned on its side", columns, rows));
  area.height -= label_height;
  for (const bool is_copy : {false, true}) {
    const float moved = is_copy ? progress(1) : 0;
    const float turned = is_copy ? (progress(1, 1) + progress(1, 2)) / 2 : 0;
    if (is_copy && moved == 0) break;
    const Part part{.is_change = is_copy};
    const Point centre = area.at(0.25F + (moved / 2), 0.5F);
    const float angle = turned * std::numbers::pi_v<float> / 2;
    const Point across = Point{std::cos(angle), std::sin(angle)} * side;
    const Point down{-across.y, across.x};
    for (int i = 0; i < rows * columns; ++i) {
      const int row = i / rows;
      const Point at = centre + (across * (as_float(i % rows) - (as_float(rows - 1) / 2))) +
                       (down * (as_float(row) - (as_float(columns - 1) / 2)));
      counter(Rect::around(at, side, side), part, 0, 1);
    }
    if (is_copy && turned < 1) break;
    label({centre.x, area.bottom() + 2, 0, label_height},
          display_text({Operation::multiply, is_copy ? rows : columns, is_copy ? columns : rows}), hue(part));
  }
}

void CounterDrawing::groups() {
  const int size = picture_.columns;
  const int left_over = picture_.left_over;
  const int count = std::max(whole_ + (left_over > 0 ? 1 : 0), 1);
  constexpr std::array<int, largest_factor + 1> dots_across{1, 1, 2, 3, 2, 3, 3, 4, 4, 3, 5, 4, 4};
  const int across = dots_across[static_cast<std::size_t>(size)];
  const int down = std::max((size + across - 1) / across, 1);
  const float under = is_numbered_ ? label_height : 0;
  // The largest dots with which all the groups fit.
  float dot = 22;
  Point tile;
  int a_row = 1;
  int lines = 1;
  do {
    dot -= 1;
    tile = {std::max((dot * as_float(across)) + std::min(dot - 1, 12.0F), 40.0F),
            std::max((dot * as_float(down)) + 12, 34.0F) + under};
    a_row = std::clamp(static_cast<int>(paper_.width() / tile.x), 1, count);
    lines = (count + a_row - 1) / a_row;
  } while (dot > 7 && tile.y * as_float(lines) > most_height_);
  a_row = (count + lines - 1) / lines;
  std::string description = page_.words.plural("{0} group of {1}", "{0} groups of {1}", whole_, size);
  if (left_over > 0) {
    description = page_.words("{0} in all, in groups of {1}, with some left over", (whole_ * size) + left_over, size);
  } else if (picture_.operation == Operation::divide && size > 0) {
    description = page_.words("{0} in all, in groups of {1}", whole_ * size, size);
  }
  const Rect area = paper_.take(tile.x * as_float(a_row), tile.y * as_float(lines), description);
  for (int i = 0; i < count; ++i) {
    Rect ring = area.row(i / a_row, lines, 0).column(i % a_row, a_row, 0);
    ring.height -= under;
    const Rect dots = Rect::around(ring.centre(), dot * as_float(across), dot * as_float(down));
    const bool is_loose = i == whole_ && left_over > 0;
    for (int j = 0; j < (i < whole_ ? size : left_over); ++j)
      counter(dots.row(j / across, down, 0).column(j % across, across, 0), {.is_change = is_loose}, 0, 1);
    // The counters are all there from the start, and are ringed and counted a group at a time.
    if (is_loose || (size > 0 && progress(1, i, count) == 0)) continue;
    page_.paint.frame(ring.inset(2), page_.theme.orange.strong, 10, 2);
    if (!is_numbered_) continue;
    label({ring.x, ring.bottom() - 2, ring.width, under},
          std::to_string((i + 1) * (picture_.numbering == Numbering::totals ? size : 1)),
          i + 1 == count ? page_.theme.green : page_.theme.orange);
  }
}

}  // namespace

void draw_count_button(Page& page, Stack& stack, Counting& counting) {
  if (counting.counters == 0) return;
  int next = 0;
  while (std::ranges::count(counting.counted, next) > 0) ++next;
  const bool is_done = next >= counting.counters;
  stack.keep_close();
  const bool is_pressed = centred_button(
      page, stack, is_done ? page.words("Count again") : page.words("Tap and count"),
      {.look = Look::soft, .hue = &page.theme.blue, .icon = is_done ? icon::again : icon::forward, .key = "count"});
  counting.starts_again = is_pressed && is_done;
  if (is_pressed && !is_done) counting.tapped = next;
  // The numbers are painted on the counters.
  page.add(Role::status, counting.counted.empty() ? "" : std::to_string(counting.counted.size()), stack.top(),
           "counted")
      .font_size = 1;
}

void draw(const Paper& paper, const Counters& counters) {
  CounterDrawing drawing(paper, counters);
  switch (counters.layout) {
    case Counters::Layout::ten_frames:
      return drawing.ten_frames();
    case Counters::Layout::rows:
      return drawing.rows();
    case Counters::Layout::array:
      return counters.moves ? drawing.turned_array() : drawing.array();
    case Counters::Layout::groups:
      return drawing.groups();
  }
}

}  // namespace tallystick
