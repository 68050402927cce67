#include "learning/written/working.h"

#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include "learning/digits.h"
#include "learning/written/hands.h"

namespace tallystick {

Working::Working(const Problem& problem, WrittenMethod method)
    : sum_(problem.calculation()), sheets_(sheets_for(problem, method)), in_order_(std::in_place) {
  lay_digits();
}

void Working::set_method(WrittenMethod method) {
  const CellName at = sheet().cells[resting_].name();
  const bool was_short = sheet().is_short_division();
  sheets_ = sheets_for(sum_, method);
  sheet_ = pencil_ = resting_ = 0;
  is_fixed_ = false;
  if (in_order_ && in_order_->empty()) return lay_digits();
  keep_digits_in_place();
  // Short and long division share only the quotient.
  if (was_short != sheet().is_short_division())
    std::erase_if(entries_, [](const Entry& old) { return old.name.line != Line::answer; });
  fit_sheet();
  std::size_t gap = 0;
  while (gap + 1 < sheet().cells.size() && (!is_on_path(gap) || written(gap))) ++gap;
  const auto same = sheet().find(at);
  point_at(same && !written(*same) ? *same : gap);
}

const Working::Entry* Working::entry(std::size_t cell) const {
  const CellName& name = sheet().cells[cell];
  const auto found = std::ranges::find(entries_, name, &Entry::name);
  return found == entries_.end() ? nullptr : &*found;
}

std::optional<int> Working::written(std::size_t cell) const {
  const Entry* found = entry(cell);
  return found == nullptr ? std::nullopt : std::optional(found->number);
}

bool Working::was_shown(std::size_t cell) const {
  const Entry* found = entry(cell);
  return found != nullptr && found->writer == Writer::show_me;
}

bool Working::has_little_one(std::size_t cell) const {
  const Cell& square = sheet().cells[cell];
  const bool has_lent_its_second =
      square.step && sheet().steps[*square.step].written == 1 && !sheet().method.compensates;
  return square.line == Line::regrouped && written(cell) == 1 && !has_lent_its_second;
}

void Working::put(std::size_t cell, std::optional<int> number, Writer writer) {
  const CellName& name = sheet().cells[cell];
  std::erase_if(entries_, [&](const Entry& old) { return old.name == name; });
  if (number) entries_.push_back({name, *number, writer});
}

void Working::lay_digits(bool is_finished) {
  if (!in_order_) return;
  std::vector<int> digits = *in_order_;
  const auto [chosen, strokes] = read_digits(sum_, sheets_, digits, is_finished);
  sheet_ = chosen;
  // With no cell left, a digit takes the last one's place.
  if (digits.size() > strokes.size()) digits.erase(digits.begin() + std::ssize(strokes) - 1, digits.end() - 1);
  digits_laid_ = digits.size();
  std::erase_if(entries_, [](const Entry& old) { return old.writer == Writer::child_in_order; });
  for (std::size_t i = 0; i < digits.size(); ++i)
    put(strokes[i].cell, digits[i] + (strokes[i].joins ? 10 * digits[i - 1] : 0), Writer::child_in_order);
  pencil_ = resting_ = strokes[std::min(digits.size(), strokes.size() - 1)].cell;
  next_in_order_ = sheet().cells[pencil_].name();
}

void Working::keep_digits_in_place() {
  in_order_.reset();
  for (Entry& old : entries_) {
    if (old.writer == Writer::child_in_order) old.writer = Writer::child;
  }
}

// Of this method's sheets, the first with the fewest large digits wrong.
void Working::fit_sheet() {
  if (is_fixed_) return;
  const WorkedSteps& before = sheet();
  int fewest = std::numeric_limits<int>::max();
  for (std::size_t i = 0; i < sheets_.size(); ++i) {
    const WorkedSteps& other = sheets_[i];
    if (other.method != before.method) continue;
    int wrong = 0;
    for (const Entry& one : entries_) {
      if (one.name.is_small()) continue;
      const auto cell = other.find(one.name);
      const auto step = cell ? other.cells[*cell].step : std::nullopt;
      // A digit with no cell would vanish.
      wrong += !cell ? 100 : static_cast<int>(one.number != (step ? other.steps[*step].written : 0));
    }
    if (wrong >= fewest) continue;
    fewest = wrong;
    sheet_ = i;
  }
  for (std::size_t* cell : {&pencil_, &resting_})
    *cell = sheet().find(before.cells[*cell]).value_or(sheet().steps[1].cell);
}

// The pencil passes over spare cells, but for those at the end of the work, so a right working needs no other key.
bool Working::is_on_path(std::size_t cell) const {
  const Cell& square = sheet().cells[cell];
  return !square.is_small() && (square.step || (square.line == Line::answer && sum_.operation != Operation::divide));
}

void Working::point_at(std::size_t cell) {
  if (cell >= sheet().cells.size()) return;
  if (cell != pencil_) open_cell_.reset();
  run_.clear();
  pencil_ = cell;
  if (!sheet().cells[cell].is_small()) resting_ = cell;
}

void Working::move_on() {
  const std::vector<Cell>& cells = sheet().cells;
  // A child who has come to a second digit of the quotient with nothing written below is dividing in their head.
  const bool keeps_to_quotient = sum_.operation == Operation::divide && cells[pencil_].line == Line::answer &&
                                 pencil_ > sheet().steps[1].cell && cells[pencil_].place > 0 &&
                                 !has_any(Line::product) && !has_any(Line::difference);
  for (std::size_t next = pencil_ + 1; next < cells.size(); ++next) {
    if (!is_on_path(next) || (keeps_to_quotient && cells[next].line != Line::answer)) continue;
    pencil_ = resting_ = next;
    return;
  }
}

// The pencil has already moved on, so only a digit that belongs in the small cell goes there.
bool Working::join_small_cell(int digit) {
  const std::optional<CellName> name = std::exchange(open_cell_, std::nullopt);
  const auto cell = name ? sheet().find(*name) : std::nullopt;
  if (!cell) return false;
  const int number = (10 * written(*cell).value_or(0)) + digit;
  const auto step = sheet().cells[*cell].step;
  const bool is_final = step && sheet().steps[*step].written == number;
  const bool is_next_digit = sheet().cells[pencil_].place == sheet().cells[*cell].place && may_hold(pencil_, digit);
  if (number < 10 || !may_hold(*cell, number) || (is_next_digit && !is_final)) return false;
  put(*cell, number);
  return true;
}

void Working::write(int digit) {
  if (join_small_cell(digit)) return;
  const CellName at = sheet().cells[pencil_].name();
  if (in_order_ && at == next_in_order_) {
    in_order_->push_back(digit);
    run_ += std::to_string(digit);
    return lay_digits();
  }
  if (at.is_small()) {
    put(pencil_, digit);
    come_back();
    if (at.takes_two_digits()) open_cell_ = at;
    return;
  }
  keep_digits_in_place();
  put(pencil_, digit);
  run_ += std::to_string(digit);
  fit_sheet();
  move_on();
  // What a division takes away may well be the same number as its quotient.
  if (sum_.operation != Operation::divide && run_.size() > 1 && run_ == std::to_string(sum_.result())) write_answer();
}

void Working::write_answer() {
  std::erase_if(entries_, [](const Entry& old) { return old.name.line == Line::answer; });
  for (int place = 0; place < digit_count(sum_.result()); ++place)
    entries_.push_back({{Line::answer, 0, place}, digit_at(sum_.result(), place)});
}

// To the end of the writing in the row that the small cell serves. Arrow keys may have led there through other rows.
void Working::come_back() {
  if (in_order_) return lay_digits();
  const int number = sheet().cells[pencil_].number;
  std::optional<std::size_t> gap;
  for (std::size_t i = 0; i < sheet().cells.size(); ++i) {
    if (!is_on_path(i) || sheet().cells[i].number != number) continue;
    if (written(i)) gap.reset();
    if (!written(i) && !gap) gap = i;
  }
  point_at(gap.value_or(resting_));
}

void Working::erase() {
  const CellName at = sheet().cells[pencil_].name();
  const auto just_written = open_cell_ ? sheet().find(*open_cell_) : std::nullopt;
  open_cell_.reset();
  const std::string run = run_ = run_.substr(0, std::max<std::size_t>(run_.size(), 1) - 1);
  if (just_written) {
    point_at(*just_written);
  } else if (in_order_ && at == next_in_order_) {
    in_order_->resize(std::max<std::size_t>(digits_laid_, 1) - 1);
    return lay_digits();
  }
  const Entry* found = entry(pencil_);
  if (!sheet().cells[pencil_].is_small() || (found != nullptr && found->writer == Writer::child_in_order))
    keep_digits_in_place();
  if (!written(pencil_) && !sheet().cells[pencil_].is_small()) {
    for (std::size_t before = pencil_; before-- > 0;) {
      if (!is_on_path(before) && (sheet().cells[before].is_small() || !written(before))) continue;
      point_at(before);
      break;
    }
  }
  put(pencil_, std::nullopt);
  run_ = run;
  if (in_order_ || is_fixed_ || !std::ranges::all_of(entries_, &CellName::is_small, &Entry::name)) return;
  in_order_.emplace();
  run_.clear();
  lay_digits();
}

std::optional<Working::Result> Working::finish() {
  lay_digits(true);
  const std::string answer = std::to_string(sum_.result());
  const std::optional<Result> laid = result();
  const bool is_right = laid && laid->number == sum_.result();
  const bool has_spilled = in_order_ && in_order_->size() > digits_laid_;
  if (in_order_ && !in_order_->empty() && (!is_right || has_spilled) &&
      is_answer_alone(sum_, sheet(), *in_order_, !laid)) {
    Result said{.was_alone = true};
    for (const int digit : *in_order_) said.number = std::min((said.number * 10) + digit, largest_answer);
    entries_.clear();
    in_order_->clear();
    run_.clear();
    lay_digits();
    return said;
  }
  // Wherever the pencil was, the child has ended by typing the answer as it is said.
  const bool has_said_it = sum_.operation == Operation::divide ? run_ == answer : run_.ends_with(answer);
  if (!is_right && answer.size() > 1 && has_said_it) {
    keep_digits_in_place();
    write_answer();
  }
  if (!result()) return std::nullopt;
  run_.clear();
  open_cell_.reset();
  keep_digits_in_place();
  fit_sheet();
  return result();
}

bool Working::has_writing() const {
  return std::ranges::any_of(entries_, [](const Entry& one) { return one.writer != Writer::show_me; });
}

bool Working::has_any(Line line, std::optional<int> number) const {
  for (std::size_t i = 0; i < sheet().cells.size(); ++i) {
    const Cell& cell = sheet().cells[i];
    if (written(i) && cell.line == line && cell.number == number.value_or(cell.number)) return true;
  }
  return false;
}

}  // namespace tallystick
