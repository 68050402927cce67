#include "screens/parts/question/grid_paper.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tallystick {
namespace {

constexpr float folded_row = 3;

float row_height(const WorkedSteps& sheet, int row, float square) {
  return sheet.is_small_row(row) ? std::max(std::floor(square * 0.68F), GridPaper::smallest_square) : square;
}

// The problem, the answer, and the rows that the cell in use is worked from stay.
bool may_fold(const WorkedSteps& sheet, int row, const Cell& in_use) {
  const auto is_in_row = [&](const auto& thing) { return thing.square.row == row; };
  if (std::ranges::any_of(sheet.marks,
                          [&](const Mark& mark) { return mark.kind == MarkKind::digit && is_in_row(mark); }))
    return false;
  const bool divides = std::ranges::count(sheet.marks, MarkKind::upright, &Mark::kind) > 0;
  // A digit of the quotient comes from the row that was last written before it.
  int number = in_use.number;
  for (const Cell& cell : sheet.cells) {
    if (cell.name() == in_use.name()) break;
    if (divides && in_use.line == Line::answer) number = std::max(number, cell.number);
  }
  return std::ranges::all_of(sheet.cells, [&](const Cell& cell) {
    if (!is_in_row(cell)) return true;
    if (cell.line == Line::carry) return cell.number != number;
    return divides && cell.number > 0 && cell.number != number &&
           !(cell.line == Line::difference && cell.number + 1 == number);
  });
}

std::vector<float> row_heights(const WorkedSteps& sheet, float square, const Cell& in_use, float room) {
  std::vector<float> heights;
  heights.reserve(static_cast<std::size_t>(sheet.rows));
  for (int row = 0; row < sheet.rows; ++row) heights.push_back(row_height(sheet, row, square));
  float excess = std::accumulate(heights.begin(), heights.end(), -room);
  for (int distance = sheet.rows; distance > 0; --distance) {
    for (const int row : {in_use.square.row + distance, in_use.square.row - distance}) {
      if (excess <= 0 || row < 0 || row >= sheet.rows || !may_fold(sheet, row, in_use)) continue;
      excess -= std::exchange(heights[static_cast<std::size_t>(row)], folded_row) - folded_row;
    }
  }
  return heights;
}

}  // namespace

float GridPaper::height_with(const WorkedSteps& sheet, float square) {
  float height = 0;
  for (int row = 0; row < sheet.rows; ++row) height += row_height(sheet, row, square);
  return height;
}

float GridPaper::folded_height(const WorkedSteps& sheet) {
  float height = 0;
  int row = -1;
  for (const Cell& cell : sheet.cells) {
    if (cell.is_small() || std::exchange(row, cell.square.row) == cell.square.row) continue;
    const std::vector<float> heights = row_heights(sheet, smallest_square, cell, 0);
    height = std::max(height, std::accumulate(heights.begin(), heights.end(), 0.0F));
  }
  return height;
}

GridPaper::GridPaper(const WorkedSteps& sheet, const Rect& room, const Cell& in_use) : columns_(sheet.columns) {
  const float widest = std::floor(room.width / as_float(columns_));
  side_ = std::clamp(widest, smallest_square, largest_square);
  while (side_ > smallest_square && height_with(sheet, side_) > room.height) side_ -= 1;
  // Low squares stay wide, for fingers.
  width_ = std::min(std::max(side_, target_size), widest);
  left_ = std::floor(room.centre().x - (width_ * as_float(columns_) / 2));
  const std::vector<float> heights = row_heights(sheet, side_, in_use, room.height);
  const float spare = room.height - std::accumulate(heights.begin(), heights.end(), 0.0F);
  tops_.push_back(std::floor(room.y + (std::max(spare, 0.0F) / 2)));
  for (const float height : heights) tops_.push_back(tops_.back() + height);
}

Rect GridPaper::at(Square square) const {
  const auto row = static_cast<std::size_t>(square.row);
  return {left_ + (width_ * as_float(square.column)), tops_[row], width_, tops_[row + 1] - tops_[row]};
}

Rect GridPaper::whole() const {
  return {left_, tops_.front(), width_ * as_float(columns_), tops_.back() - tops_.front()};
}

float GridPaper::digit_size() const { return std::max(body_size, std::floor(std::min(side_, width_) * 0.72F)); }

void GridPaper::rule(Page& page, const Rect& across) const {
  const int spare = std::min(2, static_cast<int>((left_ - across.x) / width_));
  const Rect ruled = whole().inset(-width_ * as_float(spare), 0);
  for (int column = 0; column <= columns_ + (2 * spare); ++column)
    page.paint.box({ruled.x + (width_ * as_float(column)), ruled.y, 1, ruled.height}, page.theme.faint);
  for (const float y : tops_) page.paint.box({ruled.x, y, ruled.width, 1}, page.theme.faint);
}

}  // namespace tallystick
