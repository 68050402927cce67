#pragma once

#include <vector>

#include "learning/written/worked_steps.h"
#include "ui/page.h"

namespace tallystick {

// Where each square of a sheet lies on the page.
class GridPaper {
 public:
  static constexpr float smallest_square = 24;
  static constexpr float comfortable_square = 34;
  static constexpr float largest_square = 64;

  // As large as fits in the middle of `room`. Where the smallest squares do not, rows far from `in_use` fold away.
  GridPaper(const WorkedSteps& sheet, const Rect& room, const Cell& in_use);

  static float height_with(const WorkedSteps& sheet, float square);
  // With all folded that can be, whichever cell is in use.
  static float folded_height(const WorkedSteps& sheet);

  [[nodiscard]] Rect at(Square square) const;
  [[nodiscard]] bool is_folded(int row) const { return at({row, 0}).height < body_size; }
  [[nodiscard]] Rect whole() const;
  [[nodiscard]] float digit_size() const;
  // The ruling runs on past the sum, as in an exercise book.
  void rule(Page& page, const Rect& across) const;

 private:
  int columns_;
  float side_ = 0;
  float width_ = 0;
  float left_ = 0;
  std::vector<float> tops_;
};

}  // namespace tallystick
