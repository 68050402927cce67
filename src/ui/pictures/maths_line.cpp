#include "ui/pictures/maths_line.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/words/maths_words.h"
#include "core/problem.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

// In ems.
constexpr float box_margin = 0.4F;
constexpr float least_box = 1.1F;
constexpr float digit_height = 1.1F;
constexpr float bar_gap = 0.14F;
constexpr float row_gap = 0.2F;

bool is_sign(std::string_view word) { return word == "+" || word == "−" || word == "×" || word == "÷"; }

// Goes along a line, to measure it or to paint it too.
class Typesetter {
 public:
  Typesetter(const Page& page, const LineStyle& style, float size, Painter* paint)
      : page_(&page), style_(style), size_(size), paint_(paint) {}

  // `start` is halfway down its left edge. Gives its size.
  Point set(std::string_view line, Point start) {
    Point whole;
    while (!line.empty()) {
      const std::size_t length = piece_length(line);
      const std::string_view piece = line.substr(0, length);
      line.remove_prefix(length);
      // A mixed number is one number, so its parts stand close.
      const bool is_joint = piece == " " && ends_in_digit_ && !line.empty() && is_digit(line.front());
      const Point taken = is_joint ? Point{size_ / 10, 0} : set_piece(piece, {start.x + whole.x, start.y});
      whole = {whole.x + taken.x, std::max(whole.y, taken.y)};
      ends_in_digit_ = is_digit(piece.back());
    }
    return whole;
  }

 private:
  // A space, a bracket, what follows a number, or all that stands between those.
  static std::size_t piece_length(std::string_view line) {
    std::size_t length = line.size();
    for (const std::string_view edge : {" ", "(", ")", "%", "²", "³"}) {
      const std::size_t at = line.find(edge);
      length = std::min(length, at == 0 ? edge.size() : at);
    }
    // A sentence's stop is no part of the fraction before it.
    if (const std::size_t bar = line.find('/'); bar < length)
      length = std::min(length, line.find_first_of(".,:;?!", bar));
    return line.starts_with("−") ? std::string_view("−").size() : length;
  }

  [[nodiscard]] Point measure(std::string_view line, float size) const {
    Typesetter trial = *this;
    trial.size_ = size;
    trial.paint_ = nullptr;
    return trial.set(line, {});
  }

  // At another size or in another colour, round a point.
  void set_inside(std::string_view line, Point centre, float size, std::optional<Colour> colour) {
    const float width = measure(line, size).x;
    const float own_size = std::exchange(size_, size);
    const std::optional<Colour> own_colour = std::exchange(style_.colour, colour);
    set(line, {centre.x - (width / 2), centre.y});
    size_ = own_size;
    style_.colour = own_colour;
  }

  Point set_fraction(std::string_view top, std::string_view bottom, Point start) {
    const float size = std::floor(std::max(size_ * 0.8F, std::min(size_, body_size)));
    const Point above = measure(top, size);
    const Point below = measure(bottom, size);
    const Point whole{std::max(above.x, below.x) + (size_ / 4),
                      2 * (std::max(above.y, below.y) + (size_ * bar_gap / 2))};
    const float middle = start.x + (whole.x / 2);
    set_inside(top, {middle, start.y - ((above.y + (size_ * bar_gap)) / 2)}, size, style_.colour);
    set_inside(bottom, {middle, start.y + ((below.y + (size_ * bar_gap)) / 2)}, size, style_.colour);
    const float thickness = std::max(2.0F, std::round(size_ / 16));
    if (paint_ != nullptr)
      paint_->box(Rect::around({middle, start.y}, whole.x - (size_ / 12), thickness),
                  style_.colour.value_or(page_->theme.ink), thickness / 2);
    return whole;
  }

  Point set_box(Point start) {
    std::string_view content;
    if (!style_.boxed.empty()) {
      content = style_.boxed.front();
      style_.boxed = style_.boxed.subspan(1);
    }
    const Point inside = measure(content, size_);
    const Point whole{std::max(inside.x + (box_margin * size_), least_box * size_),
                      std::max(inside.y, digit_height * size_)};
    const Hue& hue = content.empty() ? page_->theme.blue : (style_.hue != nullptr ? *style_.hue : page_->theme.green);
    const Rect place{start.x, start.y - (whole.y / 2), whole.x, whole.y};
    if (paint_ != nullptr) {
      paint_->box(place, hue.tint, size_ / 6);
      paint_->frame(place, hue.strong, size_ / 6, std::max(2.0F, size_ / 18));
    }
    set_inside(content, place.centre(), size_, hue.strong);
    return whole;
  }

  Point set_piece(std::string_view piece, Point start) {
    if (piece == blank_symbol) return set_box(start);
    if (const std::size_t bar = piece.find('/'); bar != std::string_view::npos)
      return set_fraction(piece.substr(0, bar), piece.substr(bar + 1), start);
    const Point whole{page_->typeface.width(piece, size_), digit_height * size_};
    const Colour usual = is_sign(piece) ? page_->theme.orange.strong : page_->theme.ink;
    if (paint_ != nullptr && piece != " ")
      paint_->text({start.x, start.y - (whole.y / 2), whole.x, whole.y}, piece, size_, style_.colour.value_or(usual));
    return whole;
  }

  const Page* page_;
  LineStyle style_;
  float size_;
  Painter* paint_;
  bool ends_in_digit_ = false;
};

Point size_at(const Page& page, std::string_view shown, const LineStyle& style, float size) {
  return Typesetter(page, style, size, nullptr).set(shown, {});
}

// Each is as long as fits in body text.
std::vector<std::string_view> rows_of(const Page& page, std::string_view shown, const LineStyle& style, float width) {
  std::vector<std::string_view> rows;
  while (size_at(page, shown, style, body_size).x > width) {
    std::size_t end = std::string_view::npos;
    for (std::size_t at = shown.find(' '); at != std::string_view::npos; at = shown.find(' ', at + 1)) {
      const std::string_view next = shown.substr(at + 1, shown.find(' ', at + 1) - at - 1);
      const bool fits =
          end == std::string_view::npos || size_at(page, shown.substr(0, at), style, body_size).x <= width;
      if (fits && (is_sign(next) || next == "=")) end = at;
      if (fits && next == "=") break;
    }
    if (end == std::string_view::npos) break;
    rows.push_back(shown.substr(0, end));
    shown.remove_prefix(end + 1);
  }
  rows.push_back(shown);
  return rows;
}

Point size_of_rows(const Page& page, const std::vector<std::string_view>& rows, const LineStyle& style, float size) {
  Typesetter setter(page, style, size, nullptr);
  Point whole{0, -row_gap * size};
  for (const std::string_view row : rows) {
    const Point own = setter.set(row, {});
    whole = {std::max(whole.x, own.x), whole.y + own.y + (row_gap * size)};
  }
  return whole;
}

}  // namespace

Point line_size(const Page& page, std::string_view line, float size) {
  return size_at(page, shown_line(page.words, line), {}, size);
}

float line_height(const Page& page, std::string_view line, const LineStyle& style, float width) {
  const std::string shown = shown_line(page.words, line);
  return std::ceil(size_of_rows(page, rows_of(page, shown, style, width), style, style.largest).y);
}

void paint_maths_text(Page& page, Stack& stack, std::string_view content, const TextStyle& style) {
  if (content.find('/') == std::string_view::npos) {
    paint_text(page, stack, content, style);
    return;
  }
  const LineStyle plain{.colour = style.colour.value_or(page.theme.ink)};
  Stack rows = Stack::in(stack.top(), 0);
  while (!content.empty()) {
    std::size_t end = 0;
    for (std::size_t at = 1; at <= content.size(); ++at) {
      const bool is_break =
          at == content.size() || (content[at] == ' ' && !(is_digit(content[at - 1]) && is_digit(content[at + 1])));
      if (!is_break) continue;
      if (end > 0 && size_at(page, content.substr(0, at), plain, style.size).x > stack.width) break;
      end = at;
    }
    const Point own = size_at(page, content.substr(0, end), plain, style.size);
    const Rect row = rows.take(std::max(own.y, line_height(style.size)));
    const float left = style.align == Align::centre ? row.centre().x - (own.x / 2) : row.x;
    Typesetter(page, plain, style.size, &page.paint).set(content.substr(0, end), {left, row.centre().y});
    content = trim(content.substr(end));
  }
  stack.take(std::ceil(rows.y - stack.top().y));
}

void paint_decimal_mark(Page& page, const Rect& square, float size) {
  const Point spot{square.right(), square.centre().y + (size / 3)};
  const float radius = std::max(3.0F, size / 9);
  page.paint.disc(spot, radius, page.theme.red.strong);
  if (decimal_marks(page.words).starts_with(','))
    page.paint.line(spot + Point{radius / 2, 0}, spot + Point{-radius, 2.5F * radius}, page.theme.red.strong, radius);
}

void paint_line(Page& page, const Rect& rect, std::string_view line, const LineStyle& style) {
  const std::string shown = shown_line(page.words, line);
  const std::vector<std::string_view> rows = rows_of(page, shown, style, rect.width);
  float size = style.largest;
  Point whole = size_of_rows(page, rows, style, size);
  // Fractions shrink less than the rest, so one try may not be enough.
  for (int tries = 0; tries < 3 && (whole.x > rect.width || whole.y > rect.height); ++tries) {
    size = std::max(1.0F, std::floor(size * std::min(rect.width / whole.x, rect.height / whole.y)));
    whole = size_of_rows(page, rows, style, size);
  }
  Typesetter measurer(page, style, size, nullptr);
  Typesetter setter(page, style, size, &page.paint);
  float top = rect.centre().y - (whole.y / 2);
  for (const std::string_view row : rows) {
    const Point own = measurer.set(row, {});
    setter.set(row, {rect.centre().x - (own.x / 2), top + (own.y / 2)});
    top += own.y + (row_gap * size);
  }
}

}  // namespace tallystick
