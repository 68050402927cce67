// What is right in a working, and what `Show me` does next.
#include <algorithm>

#include "learning/digits.h"
#include "learning/written/working.h"

namespace tallystick {

bool Working::is_done(std::size_t step) const {
  const std::size_t cell = sheet().steps[step].cell;
  return std::any_of(sheet().steps.begin() + static_cast<std::ptrdiff_t>(step), sheet().steps.end(),
                     [&](const Step& later) { return later.cell == cell && written(cell) == later.written; });
}

std::optional<std::size_t> Working::next_step() const {
  // A small cell that the next large one needs.
  std::optional<std::size_t> needed;
  for (std::size_t step = 1; step < sheet().steps.size(); ++step) {
    const std::size_t cell = sheet().steps[step].cell;
    const bool is_small = sheet().cells[cell].is_small();
    if (is_done(step)) {
      if (!is_small) needed.reset();
    } else if (!is_small || (written(cell) && !is_right(cell))) {
      return needed.value_or(step);
    } else if (!needed) {
      needed = step;
    }
  }
  return std::nullopt;
}

void Working::show(std::size_t step) {
  const std::size_t shown = sheet().steps[step].cell;
  is_fixed_ = true;
  open_cell_.reset();
  keep_digits_in_place();
  if (!is_done(step)) put(shown, sheet().steps[step].written, Writer::show_me);
  const bool is_finished = !next_step();
  for (std::size_t cell = 0; cell < (is_finished ? sheet().cells.size() : shown); ++cell) {
    if (!sheet().cells[cell].step && !is_right(cell)) put(cell, std::nullopt);
  }
  for (std::size_t later = step; later < sheet().steps.size(); ++later) {
    if (!is_on_path(sheet().steps[later].cell)) continue;
    point_at(sheet().steps[later].cell);
    if (!is_done(later)) break;
  }
}

void Working::take_back(std::size_t step) {
  const std::size_t cell = sheet().steps[step].cell;
  if (!was_shown(cell)) return;
  put(cell, std::nullopt);
  for (std::size_t earlier = 1; earlier < step; ++earlier) {
    if (sheet().steps[earlier].cell == cell) put(cell, sheet().steps[earlier].written, Writer::show_me);
  }
  if (is_on_path(cell)) point_at(cell);
}

std::optional<Working::Result> Working::result() const {
  Result result;
  int last_difference = 0;
  int digits = 0;
  int places = 0;
  for (const Cell& cell : sheet().cells) {
    if (cell.line == Line::difference) last_difference = cell.number;
  }
  for (std::size_t i = 0; i < sheet().cells.size(); ++i) {
    const Cell& cell = sheet().cells[i];
    if (!written(i)) continue;
    const std::int64_t worth = written(i).value_or(0) * place_value(cell.place);
    if (cell.line == Line::answer) {
      result.number += worth;
      ++digits;
      places = std::max(places, cell.place + 1);
    } else if (sum_.form == Form::with_remainder && cell.line == Line::difference && cell.number == last_difference) {
      result.remainder += static_cast<int>(worth);
    }
  }
  if (digits == 0 || digits < places) return std::nullopt;
  result.number = std::min(result.number, largest_answer);
  return result;
}

bool Working::may_be_empty(std::size_t cell) const {
  const Cell& square = sheet().cells[cell];
  if (square.is_small() || !square.step) return true;
  if (square.line == Line::answer) return false;
  const Step& step = sheet().steps[*square.step];
  if (step.kind == StepKind::shift || (step.kind == StepKind::take_away && step.result == 0)) return true;
  // Schools leave out one row of a division or another, but a product needs all of its rows or none.
  return sum_.operation == Operation::divide ? !has_any(square.line, square.number) : !has_any(Line::product);
}

bool Working::may_hold(std::size_t cell, int number) const {
  const Cell& square = sheet().cells[cell];
  const int wanted = square.step ? sheet().steps[*square.step].written : 0;
  if (square.line == Line::left_over) return number == sum_.left / place_value(square.place + 1) % sum_.right;
  if (square.line == Line::paid_back) return number == wanted || number == digit_at(sum_.right, square.place) + wanted;
  if (square.line != Line::regrouped) return number == wanted;
  // A top digit may be caught at any stage of its changes, and a little 1 may stand for the ten that it gains.
  const int digit = digit_at(sum_.left, square.place);
  return number == digit || std::ranges::any_of(sheet().steps, [&](const Step& step) {
           if (step.kind == StepKind::set_out || step.cell != cell) return false;
           const bool gains_ten = step.kind != StepKind::lend && step.kind != StepKind::lend_for_zero;
           return number == step.written || (gains_ten && (number == 1 || number == digit + 10));
         });
}

bool Working::is_right(std::size_t cell) const {
  const std::optional<int> number = written(cell);
  return number ? may_hold(cell, *number) : may_be_empty(cell);
}

std::optional<std::size_t> Working::first_wrong() const {
  const std::vector<Cell>& cells = sheet().cells;
  std::size_t large = 0;
  std::size_t after_last_large = 0;
  for (; large < cells.size() && (cells[large].is_small() || is_right(large)); ++large) {
    if (!cells[large].is_small()) after_last_large = large + 1;
  }
  for (std::size_t small = 0; small < large; ++small) {
    const bool leads_there = large == cells.size() || small >= after_last_large ||
                             (cells[small].line != Line::carry && cells[small].place == cells[large].place);
    if (leads_there && !is_right(small)) return small;
  }
  return large < cells.size() ? std::optional(large) : std::nullopt;
}

}  // namespace tallystick
