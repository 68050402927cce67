#include "learning/written/hands.h"

#include <algorithm>
#include <optional>

#include "learning/digits.h"

namespace tallystick {
namespace {

// A hand is a set of these. The usual one has none.
namespace habit {
constexpr unsigned no_products = 1U << 0U;
constexpr unsigned small_digits = 1U << 1U;
// What a division takes away, from its other end. Elsewhere a carry before its digit, or a ten before the lending.
constexpr unsigned reversed = 1U << 2U;
constexpr unsigned differences_reversed = 1U << 3U;
// Those that only hold a place, and the second digit of a regrouped ten.
constexpr unsigned zeros_left_out = 1U << 4U;
// Of a difference. In a subtraction: a zero becomes 10 before it becomes 9.
constexpr unsigned zeros_in_front = 1U << 5U;
// After a zero in a quotient, what was left is written again with the next digit.
constexpr unsigned writes_afresh = 1U << 6U;
// From the left, as it is said. It goes with no other habit.
constexpr unsigned answer_alone = 1U << 7U;
}  // namespace habit

// A quotient of 0 is such a digit too.
bool has_zero_in_quotient(const Problem& sum) { return sum.result() == 0 || has_inner_zero(sum.result()); }

bool is_known_hand(unsigned hand, const WorkedSteps& sheet, const Problem& sum) {
  using namespace habit;
  const auto has_only = [&](unsigned habits) { return (hand & ~habits) == 0; };
  if (hand == answer_alone || hand == 0) return true;
  if (sum.operation == Operation::divide) {
    if (sheet.is_short_division()) return hand == small_digits;
    // With neither products nor zeros, little is left but an answer that is ten times too big.
    if ((hand & no_products) != 0) return has_only(no_products | differences_reversed | zeros_in_front);
    return has_only(reversed | differences_reversed | zeros_left_out | zeros_in_front |
                    (has_zero_in_quotient(sum) ? writes_afresh : 0));
  }
  const unsigned with_small = (hand & small_digits) != 0 ? small_digits | reversed : 0;
  if (sum.operation == Operation::multiply) return has_only(with_small | zeros_left_out | no_products);
  return has_only(with_small |
                  (sum.operation == Operation::subtract && with_small != 0 ? zeros_left_out | zeros_in_front : 0));
}

bool is_left_out(const WorkedSteps& sheet, const Step& step, unsigned hand) {
  const Cell& cell = sheet.cells[step.cell];
  if (hand == habit::answer_alone) return cell.line != Line::answer;
  if (cell.is_small())
    return (hand & habit::small_digits) == 0 ||
           (cell.line == Line::carry && cell.number > 0 && (hand & habit::no_products) != 0);
  if (cell.line == Line::product && (hand & habit::no_products) != 0) return true;
  const bool holds_a_place = step.kind == StepKind::shift
                                 ? cell.line == Line::product
                                 : step.kind == StepKind::take_away && step.result == 0 && cell.place > 0;
  return holds_a_place && (hand & habit::zeros_left_out) != 0;
}

void add_spare_cells(std::vector<Stroke>& strokes, const WorkedSteps& sheet, Line line, int number) {
  for (std::size_t i = 0; i < sheet.cells.size(); ++i) {
    const Cell& cell = sheet.cells[i];
    if (cell.line == line && cell.number == number && !cell.step) strokes.push_back({i});
  }
}

// Positions among the steps.
std::vector<std::size_t> steps_in_order(const WorkedSteps& sheet, unsigned hand) {
  std::vector<std::size_t> order;
  std::size_t run_start = 0;
  const auto is_small = [&](std::size_t step) { return step > 0 && sheet.cells[sheet.steps[step].cell].is_small(); };
  for (std::size_t i = 1; i < sheet.steps.size(); ++i) {
    const StepKind kind = sheet.steps[i].kind;
    if (is_left_out(sheet, sheet.steps[i], hand)) continue;
    if (!is_small(i) || !is_small(i - 1))
      run_start = order.size() - (kind == StepKind::carry && !order.empty() ? 1 : 0);
    const bool goes_first = is_small(i) && (hand & habit::reversed) != 0;
    order.insert(goes_first ? order.begin() + static_cast<std::ptrdiff_t>(run_start) : order.end(), i);
  }
  return order;
}

void add_strokes(std::vector<Stroke>& strokes, const WorkedSteps& sheet, std::size_t position, unsigned hand) {
  const Step& step = sheet.steps[position];
  const Cell& cell = sheet.cells[step.cell];
  if (step.kind == StepKind::pass_on && (hand & habit::zeros_in_front) != 0)
    strokes.insert(strokes.end(), {{step.cell, 1}, {step.cell, 0, true}});
  const bool follows_zero = step.kind == StepKind::bring_down && sheet.steps[position - 1].kind == StepKind::divide;
  for (int place = digit_count(step.result) - 1; follows_zero && (hand & habit::writes_afresh) != 0 && place > 0;
       --place) {
    if (const auto again = sheet.find({cell.line, cell.number, cell.place + place}))
      strokes.push_back({*again, digit_at(step.result, place)});
  }
  if (step.written >= 10) strokes.push_back({step.cell, step.written / 10});
  if (step.written < 10 || (hand & habit::zeros_left_out) == 0)
    strokes.push_back({step.cell, step.written % 10, step.written >= 10});
}

std::vector<Stroke> strokes_in_order(const WorkedSteps& sheet, const Problem& sum, unsigned hand) {
  std::vector<Stroke> strokes;
  std::size_t row_start = 0;
  for (const std::size_t i : steps_in_order(sheet, hand)) {
    const Step& step = sheet.steps[i];
    if (step.kind != sheet.steps[i - 1].kind) row_start = strokes.size();
    add_strokes(strokes, sheet, i, hand);
    if (i + 1 < sheet.steps.size() && sheet.steps[i + 1].kind == step.kind) continue;

    const bool is_difference = step.kind == StepKind::take_away;
    if (is_difference && (hand & habit::zeros_in_front) != 0)
      add_spare_cells(strokes, sheet, Line::difference, sheet.cells[step.cell].number);
    if ((is_difference && (hand & habit::differences_reversed) != 0) ||
        (step.kind == StepKind::multiply_back && (hand & habit::reversed) != 0))
      std::reverse(strokes.begin() + static_cast<std::ptrdiff_t>(row_start), strokes.end());
  }
  if (sum.operation != Operation::divide && is_worked_in_columns(sum)) add_spare_cells(strokes, sheet, Line::answer, 0);
  return strokes;
}

// As on a calculator, the last of `count` digits stands in the ones.
std::vector<Stroke> strokes_from_left(const WorkedSteps& sheet, std::int64_t answer, std::size_t count) {
  std::vector<Stroke> strokes;
  const int places = std::max(static_cast<int>(count), 1);
  for (int place = 0; place < places; ++place) {
    const auto cell = sheet.find({Line::answer, 0, place});
    if (!cell) break;
    strokes.insert(strokes.begin(), {*cell, places == digit_count(answer) ? digit_at(answer, place) : -1});
  }
  return strokes;
}

// How well one hand explains the digits.
struct HandFit {
  ReadDigits reading;
  // The right digits before the first wrong one, less what an unusual hand must earn.
  int score = 0;
  bool is_all_right = false;
  bool is_whole = false;
};

HandFit fit_of(ReadDigits reading, const WorkedSteps& sheet, std::span<const int> digits, int handicap) {
  const std::vector<Stroke>& strokes = reading.strokes;
  const auto rest = std::ranges::mismatch(strokes, digits, {}, &Stroke::digit).in1;
  const auto right = static_cast<int>(rest - strokes.begin());
  const bool is_all_right = right == std::ssize(digits);
  const bool is_whole = is_all_right && std::none_of(rest, strokes.end(), [&](const Stroke& stroke) {
                          return sheet.cells[stroke.cell].step.has_value();
                        });
  const int score = right - handicap - (digits.size() > strokes.size() ? 1 : 0);
  return {std::move(reading), score, is_all_right, is_whole};
}

// A fact is typed as it is said. A row with no zero to shift it is most often a mistake, so only the answer tells.
int handicap_of(const Problem& sum, unsigned hand, bool is_usual_sheet) {
  constexpr int only_when_whole = 1000;
  if (sum.operation != Operation::divide) {
    if (!is_worked_in_columns(sum)) return hand == habit::answer_alone && is_usual_sheet ? 0 : only_when_whole;
    const bool is_unshifted = sum.operation == Operation::multiply && (hand & habit::zeros_left_out) != 0;
    if (hand == habit::answer_alone || is_unshifted) return only_when_whole;
  }
  return hand == 0 && is_usual_sheet ? 0 : 1;
}

}  // namespace

std::vector<WorkedSteps> sheets_for(const Problem& problem, WrittenMethod method) {
  const Problem sum = problem.calculation();
  std::vector<WorkedSteps> sheets{work_out(sum, method)};
  method = sheets[0].method;
  const auto add = [&](WrittenMethod by, const Variation& variation) {
    sheets.push_back(work_out(sum, by, variation));
  };
  if (sum.operation == Operation::subtract) add({.compensates = !method.compensates}, {});

  const int multiplier = digit_count(sum.left) < digit_count(sum.right) ? sum.left : sum.right;
  if (sum.operation == Operation::multiply && multiplier >= 10) {
    add(method, {.largest_first = true});
    for (const bool largest_first : {false, true}) {
      if (has_inner_zero(multiplier)) add(method, {.has_zero_rows = true, .largest_first = largest_first});
    }
  }
  if (sum.operation != Operation::divide) return sheets;

  const int most_zeros = digit_count(sum.left) - digit_count(sum.result());
  const WrittenMethod short_way{DivisionLayout::short_division};
  for (unsigned rows = 0; rows < 4 && method != short_way; ++rows) {
    const bool has_zero_rows = (rows & 1U) != 0;
    const bool has_leading_rows = rows >= 2;
    if (has_zero_rows && !has_zero_in_quotient(sum)) continue;
    for (int zeros = rows == 1 ? 0 : 1; zeros <= most_zeros; ++zeros)
      add(method, {zeros, has_leading_rows, has_zero_rows});
  }
  for (int zeros = method == short_way ? 1 : 0; zeros <= most_zeros; ++zeros) add(short_way, {zeros});
  return sheets;
}

ReadDigits read_digits(const Problem& problem, std::span<const WorkedSteps> sheets, std::span<const int> digits,
                       bool is_finished) {
  const Problem sum = problem.calculation();
  const bool divides = sum.operation == Operation::divide;
  std::optional<HandFit> best;
  std::optional<ReadDigits> whole;
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    const WorkedSteps& sheet = sheets[i];
    // Nobody writes the zeros of a quotient by a slip.
    const bool is_usual_sheet = i == 0 || (divides && sheet.method == sheets[0].method);
    for (unsigned hand = 0; hand <= habit::answer_alone; ++hand) {
      const bool is_alone = hand == habit::answer_alone;
      if (!is_known_hand(hand, sheet, sum)) continue;
      const int handicap = handicap_of(sum, hand, is_usual_sheet);
      HandFit fit = fit_of({i, is_alone && !divides ? strokes_from_left(sheet, sum.result(), digits.size())
                                                    : strokes_in_order(sheet, sum, hand)},
                           sheet, digits, handicap);
      if (handicap == 0 && (digits.empty() || (fit.is_all_right && (fit.is_whole || !is_finished)))) return fit.reading;
      if (fit.is_whole && !whole && !digits.empty()) whole = fit.reading;
      if (!best || fit.score > best->score) best = std::move(fit);
    }
  }
  const HandFit chosen = best.value_or(HandFit());
  return whole && !chosen.is_whole && (is_finished || !chosen.is_all_right) ? *whole : chosen.reading;
}

bool is_answer_alone(const Problem& problem, const WorkedSteps& sheet, std::span<const int> digits, bool has_gap) {
  const Problem sum = problem.calculation();
  if (!has_working(sum)) return true;
  const std::string answer = std::to_string(sum.result());
  const std::vector<Stroke> strokes = strokes_in_order(sheet, sum, 0);
  const auto said = digits.subspan(digits.size() > 1 && digits[0] == 0 && has_gap ? 1 : 0);
  int wrong_as_said = 0;
  int wrong_as_worked = 0;
  for (std::size_t i = 0; i < said.size(); ++i)
    wrong_as_said += i < answer.size() && answer[i] - '0' == said[i] ? 0 : 1;
  for (std::size_t i = 0; i < digits.size(); ++i)
    wrong_as_worked += i < strokes.size() && strokes[i].digit == digits[i] ? 0 : 1;
  if (said.size() > answer.size() + 1) return false;
  return has_gap ? wrong_as_said <= wrong_as_worked && wrong_as_worked > 0
                 : wrong_as_said < wrong_as_worked && said.size() == answer.size();
}

}  // namespace tallystick
