#pragma once

#include <algorithm>
#include <cstdint>

#include "ui/measures.h"

namespace tallystick {

// Everything is measured in CSS pixels, from the top left corner of the whole page.

constexpr float as_float(std::int64_t number) { return static_cast<float>(number); }

struct Point {
  float x = 0;
  float y = 0;

  friend bool operator==(const Point&, const Point&) = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator*(Point point, float factor) { return {point.x * factor, point.y * factor}; }
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  friend bool operator==(const Rect&, const Rect&) = default;

  static Rect around(Point centre, float width, float height) {
    return {centre.x - (width / 2), centre.y - (height / 2), width, height};
  }

  [[nodiscard]] float right() const { return x + width; }
  [[nodiscard]] float bottom() const { return y + height; }
  [[nodiscard]] Point centre() const { return at(0.5F, 0.5F); }
  [[nodiscard]] bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  [[nodiscard]] bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  // The least that holds both.
  [[nodiscard]] Rect joined(const Rect& other) const {
    const Point corner{std::min(x, other.x), std::min(y, other.y)};
    return {corner.x, corner.y, std::max(right(), other.right()) - corner.x,
            std::max(bottom(), other.bottom()) - corner.y};
  }
  // The point at these shares of the width and the height.
  [[nodiscard]] Point at(float across, float down) const { return {x + (width * across), y + (height * down)}; }
  [[nodiscard]] Rect inset(float across, float down) const {
    return {x + across, y + down, width - (2 * across), height - (2 * down)};
  }
  [[nodiscard]] Rect inset(float margin) const { return inset(margin, margin); }
  [[nodiscard]] Rect moved(float across, float down) const { return {x + across, y + down, width, height}; }

  // So many parts of its width.
  [[nodiscard]] float share(int parts, int of) const {
    return width * static_cast<float>(parts) / static_cast<float>(of);
  }
  // One of `count` equal columns.
  [[nodiscard]] Rect column(int index, int count, float gap) const {
    const float step = (width + gap) / static_cast<float>(count);
    return {x + (step * static_cast<float>(index)), y, step - gap, height};
  }
  [[nodiscard]] Rect row(int index, int count, float gap) const {
    const float step = (height + gap) / static_cast<float>(count);
    return {x, y + (step * static_cast<float>(index)), width, step - gap};
  }

  // Removes a strip and the gap beside it, and gives the strip.
  Rect cut_left(float strip, float gap = 0) {
    const Rect cut{x, y, strip, height};
    x += strip + gap;
    width -= strip + gap;
    return cut;
  }
  Rect cut_right(float strip, float gap = 0) {
    width -= strip + gap;
    return {right() + gap, y, strip, height};
  }
  Rect cut_top(float strip, float gap = 0) {
    const Rect cut{x, y, width, strip};
    y += strip + gap;
    height -= strip + gap;
    return cut;
  }
  Rect cut_bottom(float strip, float gap = 0) {
    height -= strip + gap;
    return {x, bottom() + gap, width, strip};
  }
};

// Hands out space from the top down.
struct Stack {
  float x = 0;
  // Where the next thing goes.
  float y = 0;
  float width = 0;
  float gap = space::m;

  static Stack in(const Rect& area, float gap = space::m) { return {area.x, area.y, area.width, gap}; }

  Rect take(float height) {
    const Rect taken{x, y, width, height};
    y += height + gap;
    return taken;
  }
  // The same, in the middle and at most this wide.
  Rect take_middle(float widest, float height) {
    return Rect::around(take(height).centre(), std::min(width, widest), height);
  }
  // The next thing belongs with the last, so it comes only this far under it.
  void keep_close(float distance = space::xs) { y = bottom() + distance; }

  [[nodiscard]] Width room() const { return width_class(width); }
  [[nodiscard]] float share(int parts, int of) const { return top().share(parts, of); }
  // How many columns of this width stand side by side in it: one at least.
  [[nodiscard]] int columns_of(float least) const {
    return std::max(1, static_cast<int>((width + gap) / (least + gap)));
  }
  // The foot of the last thing taken.
  [[nodiscard]] float bottom() const { return y - gap; }
  // For splitting into columns with Rect's methods.
  [[nodiscard]] Rect top() const { return {x, y, width, 0}; }
  // Continues under a column that was filled beside this one.
  void clear(const Stack& column) { y = std::max(y, column.bottom() + gap); }
  // Keeps to the middle, at most this wide.
  void narrow(float widest) {
    const float spare = std::max(0.0F, width - widest);
    x += spare / 2;
    width -= spare;
  }
};

// The width of one of two columns. With neither, they are equal.
struct Split {
  float left = 0;
  float right = 0;
};

// Two columns that stand side by side, or else are both the stack itself, and so come one under the other. At its end
// the stack goes on under the longer.
class Columns {
 public:
  Columns(Stack& stack, bool side_by_side, const Split& split = {})
      : beside(side_by_side),
        left(beside ? left_ : stack),
        right(beside ? right_ : stack),
        stack_(&stack),
        left_(stack),
        right_(stack) {
    const float both = stack.width - stack.gap;
    left_.width = split.left > 0 ? split.left : (split.right > 0 ? both - split.right : both / 2);
    right_.x += left_.width + stack.gap;
    right_.width = both - left_.width;
  }
  ~Columns() {
    stack_->clear(left);
    stack_->clear(right);
  }
  Columns(const Columns&) = delete;
  Columns& operator=(const Columns&) = delete;

  const bool beside;
  Stack& left;
  Stack& right;

 private:
  Stack* stack_;
  Stack left_;
  Stack right_;
};

// Hands out space from left to right, in as many rows of a stack as it takes.
class Flow {
 public:
  explicit Flow(Stack& stack, float gap = space::s) : stack_(&stack), gap_(gap), row_{stack.x, stack.y - gap, 0, 0} {}

  Rect take(float width, float height) {
    width = std::min(width, stack_->width);
    if (row_.height == 0 || row_.width + width > stack_->width) row_ = {stack_->x, row_.bottom() + gap_, 0, 0};
    const Rect taken{row_.right(), row_.y, width, height};
    row_.width += width + gap_;
    row_.height = std::max(row_.height, height);
    stack_->y = row_.bottom() + stack_->gap;
    return taken;
  }
  // One of `columns` equal cells that fill a row.
  Rect take_cell(int columns, float height) {
    // A shade less, so that rounding never sends the last of a row to the next.
    return take(stack_->top().column(0, columns, gap_).width - 0.1F, height);
  }
  [[nodiscard]] float width() const { return stack_->width; }

 private:
  Stack* stack_;
  float gap_;
  Rect row_;
};

}  // namespace tallystick
