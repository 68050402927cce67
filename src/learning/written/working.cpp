#include "learning/written/working.h"

#include <algorithm>
#include <array>
#include <string>

#include "learning/digits.h"

namespace tallystick {
namespace {

constexpr char empty_cell = '_';

std::string row_name(const Cell& cell) {
  constexpr std::array letters{"a", "p", "d", "c", "g"};
  return letters[static_cast<std::size_t>(cell.line)] + (cell.number > 0 ? std::to_string(cell.number) : "");
}

// A record may hold anything, and what is no number of one or two digits reads as empty.
std::optional<int> number_in_row(std::string_view text, const Cell& cell) {
  const bool has_commas = cell.line == Line::regrouped;
  std::string_view piece;
  for (int place = 0; place <= cell.place; ++place) {
    if (text.empty()) return std::nullopt;
    const std::size_t start = has_commas ? text.rfind(',') + 1 : text.size() - 1;
    piece = text.substr(start);
    text = text.substr(0, has_commas && start > 0 ? start - 1 : start);
  }
  if (piece.empty() || piece.size() > 2 || piece.find_first_not_of("0123456789") != std::string_view::npos)
    return std::nullopt;
  return (piece.size() == 2 ? 10 * (piece.front() - '0') : 0) + (piece.back() - '0');
}

}  // namespace

Working::Working(const Problem& problem, const std::vector<WrittenRow>& rows)
    : sum_(problem.calculation()), sheet_(work_out(problem)), entries_(sheet_.cells.size()) {
  for (std::size_t cell = 0; cell < entries_.size() && !rows.empty(); ++cell) {
    const auto row = std::ranges::find(rows, row_name(sheet_.cells[cell]), &WrittenRow::name);
    if (row != rows.end()) entries_[cell].number = number_in_row(row->text, sheet_.cells[cell]);
  }
  while (!is_on_path(pencil_)) ++pencil_;
  resting_ = pencil_;
}

// The pencil passes over the spare cells of the rows between, so that a right working needs no other key.
bool Working::is_on_path(std::size_t cell) const {
  const Cell& square = sheet_.cells[cell];
  return !square.is_small() && (square.step || square.line == Line::answer);
}

void Working::point_at(std::size_t cell) {
  if (cell >= entries_.size()) return;
  pencil_ = cell;
  awaits_ones_ = false;
  if (!sheet_.cells[cell].is_small()) resting_ = cell;
}

void Working::move_on() {
  const Cell& from = sheet_.cells[pencil_];
  // A child who has come to a second digit of the quotient with nothing written below is dividing the short way.
  const bool is_short_division = sum_.operation == Operation::divide && from.line == Line::answer && pencil_ > 0 &&
                                 !has_any(Line::product) && !has_any(Line::difference);
  for (std::size_t next = pencil_ + 1; next < entries_.size(); ++next) {
    if (!is_on_path(next) || (is_short_division && sheet_.cells[next].line != Line::answer)) continue;
    point_at(next);
    return;
  }
}

void Working::write(int digit) {
  const Cell& cell = sheet_.cells[pencil_];
  const int number = awaits_ones_ ? 10 + digit : digit;
  entries_[pencil_] = {number};
  const bool ends_as_one = cell.step && sheet_.steps[*cell.step].written == 1;
  awaits_ones_ = cell.line == Line::regrouped && number == 1 && !ends_as_one;
  if (!cell.is_small()) {
    move_on();
  } else if (!awaits_ones_) {
    come_back();
  }
}

// To the end of the writing in the row that the small cell serves. Arrow keys may have led there through other rows.
void Working::come_back() {
  const int number = sheet_.cells[pencil_].number;
  std::optional<std::size_t> gap;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    if (!is_on_path(i) || sheet_.cells[i].number != number) continue;
    if (written(i)) gap.reset();
    if (!written(i) && !gap) gap = i;
  }
  point_at(gap.value_or(resting_));
}

void Working::erase() {
  if (!written(pencil_) && !sheet_.cells[pencil_].is_small()) {
    for (std::size_t before = pencil_; before-- > 0;) {
      if (!is_on_path(before)) continue;
      point_at(before);
      break;
    }
  }
  entries_[pencil_] = {};
  awaits_ones_ = false;
}

bool Working::is_done(std::size_t step) const {
  const std::size_t cell = sheet_.steps[step].cell;
  return std::any_of(sheet_.steps.begin() + static_cast<std::ptrdiff_t>(step), sheet_.steps.end(),
                     [&](const Step& later) { return later.cell == cell && written(cell) == later.written; });
}

std::optional<std::size_t> Working::next_step() const {
  // A small cell that the next large one needs.
  std::optional<std::size_t> needed;
  for (std::size_t step = 1; step < sheet_.steps.size(); ++step) {
    const std::size_t cell = sheet_.steps[step].cell;
    const bool is_small = sheet_.cells[cell].is_small();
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
  const std::size_t shown = sheet_.steps[step].cell;
  if (!is_done(step)) entries_[shown] = {sheet_.steps[step].written, true};
  const bool is_finished = !next_step();
  for (std::size_t cell = 0; cell < (is_finished ? entries_.size() : shown); ++cell) {
    if (!sheet_.cells[cell].step && !is_right(cell)) entries_[cell] = {};
  }
  for (std::size_t later = step; later < sheet_.steps.size(); ++later) {
    if (!is_on_path(sheet_.steps[later].cell)) continue;
    point_at(sheet_.steps[later].cell);
    if (!is_done(later)) break;
  }
}

void Working::take_back(std::size_t step) {
  const std::size_t cell = sheet_.steps[step].cell;
  if (!was_shown(cell)) return;
  entries_[cell] = {};
  for (std::size_t earlier = 1; earlier < step; ++earlier) {
    if (sheet_.steps[earlier].cell == cell) entries_[cell] = {sheet_.steps[earlier].written, true};
  }
  if (is_on_path(cell)) point_at(cell);
}

std::optional<Working::Result> Working::result() const {
  Result result;
  int last_difference = 0;
  int digits = 0;
  int places = 0;
  for (const Cell& cell : sheet_.cells) {
    if (cell.line == Line::difference) last_difference = cell.number;
  }
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const Cell& cell = sheet_.cells[i];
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
  const Cell& square = sheet_.cells[cell];
  if (square.is_small() || !square.step) return true;
  if (square.line == Line::answer) return false;
  const Step& step = sheet_.steps[*square.step];
  if (step.kind == StepKind::shift || (step.kind == StepKind::take_away && step.result == 0)) return true;
  // Schools leave out one row of a division or another, but a product needs all of its rows or none.
  return sum_.operation == Operation::divide ? !has_any(square.line, square.number) : !has_any(Line::product);
}

bool Working::is_right(std::size_t cell) const {
  const Cell& square = sheet_.cells[cell];
  const std::optional<int> number = written(cell);
  if (!number) return may_be_empty(cell);
  if (square.line != Line::regrouped) return number == (square.step ? sheet_.steps[*square.step].written : 0);

  // A top digit may be caught at any stage of its changes, and a little 1 may stand for the ten that it gains.
  const int digit = digit_at(sum_.left, square.place);
  return number == digit || std::ranges::any_of(sheet_.steps, [&](const Step& step) {
           if (step.kind == StepKind::set_out || step.cell != cell) return false;
           const bool gains_ten = step.kind == StepKind::borrow || step.kind == StepKind::pass_on;
           return number == step.written || (gains_ten && (number == 1 || number == digit + 10));
         });
}

std::optional<std::size_t> Working::first_wrong() const {
  for (std::size_t cell = 0; cell < entries_.size(); ++cell) {
    if (!is_right(cell)) return cell;
  }
  return std::nullopt;
}

std::vector<WrittenRow> Working::rows() const {
  std::vector<WrittenRow> rows;
  for (const Cell& first : sheet_.cells) {
    const std::string name = row_name(first);
    if (std::ranges::find(rows, name, &WrittenRow::name) != rows.end() || !has_any(first.line, first.number)) continue;
    std::vector<std::string> places;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const Cell& cell = sheet_.cells[i];
      if (!written(i) || cell.line != first.line || cell.number != first.number) continue;
      const auto place = static_cast<std::size_t>(cell.place);
      while (places.size() <= place) places.emplace_back(1, empty_cell);
      places[place] = std::to_string(written(i).value_or(0));
    }
    std::string text;
    for (std::size_t place = places.size(); place-- > 0;)
      text.append(places[place]).append(place > 0 && first.line == Line::regrouped ? "," : "");
    rows.push_back({name, text});
  }
  return rows;
}

bool Working::has_writing() const {
  return std::ranges::any_of(entries_, [](const Entry& entry) { return entry.number && !entry.was_shown; });
}

bool Working::has_any(Line line, std::optional<int> number) const {
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const Cell& cell = sheet_.cells[i];
    if (written(i) && cell.line == line && cell.number == number.value_or(cell.number)) return true;
  }
  return false;
}

}  // namespace tallystick
