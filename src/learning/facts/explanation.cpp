#include "learning/facts/explanation.h"

#include <algorithm>

#include "learning/digits.h"
#include "learning/facts/facts.h"

namespace tallystick {
namespace {

constexpr int one_frame = 10;
constexpr int two_frames = 20;

// 305 is 300 and 5. Zero is itself.
std::vector<int> place_parts(int number, int times = 1) {
  std::vector<int> parts;
  for (int place = digit_count(number) - 1; place >= 0; --place) {
    const int part = digit_at(number, place) * static_cast<int>(place_value(place));
    if (part != 0 || number == 0) parts.push_back(part * times);
  }
  return parts;
}

// A short way is counted in ones, a longer one a place at a time.
Picture number_line(int start, int distance, int direction) {
  NumberLine line{start, place_parts(distance), direction < 0};
  if (distance >= 1 && distance <= 3) line.jumps.assign(static_cast<std::size_t>(distance), 1);
  return line;
}

// With the rows after `split` set apart, where there are any.
Picture split_array(int rows, int columns, int split) {
  Counters array{Operation::multiply, Counters::Layout::array, {{split}}, columns};
  if (split < rows) array.parts.push_back({.size = rows - split, .is_change = true});
  array.start_label = display_text({Operation::multiply, split, columns});
  array.change_label = display_text({Operation::multiply, rows - split, columns});
  return array;
}

Picture array_less_a_row(int columns) {
  return Counters{.operation = Operation::multiply,
                  .layout = Counters::Layout::array,
                  .parts = {{9}, {.size = 1, .goes_at = 1, .is_change = true}},
                  .columns = columns,
                  .start_label = display_text({Operation::multiply, 10, columns}),
                  .change_label = "− " + std::to_string(columns)};
}

Picture equal_groups(Operation operation, int whole, int size) {
  return Counters{.operation = operation,
                  .layout = Counters::Layout::groups,
                  .parts = {{whole / size}},
                  .columns = size,
                  .left_over = whole % size};
}

Explanation explain_sum(int low, int high) {
  if (high > largest_addend) {
    if (low == 0) return {number_line(high, 0, 1), {StrategyKind::nothing_changes}};
    return {number_line(high, low, 1), {low < 10 ? StrategyKind::count_on : StrategyKind::add_in_parts, high, low}};
  }
  const Picture frames = Counters{.parts = {{high}, {.size = low, .is_change = true}}};
  if (low == 0) return {frames, {StrategyKind::nothing_changes}};
  if (high == 10) return {frames, {StrategyKind::ten_and_ones, low}};
  if (low <= 2)
    return {low + high <= one_frame ? frames : number_line(high, low, 1), {StrategyKind::count_on, high, low}};
  if (low + high > 10) return {frames, {StrategyKind::make_ten, high, 10 - high, low + high - 10}};
  if (low == high) return {frames, {StrategyKind::double_it, low}};
  if (high == low + 1) return {frames, {StrategyKind::near_double, low}};
  return {frames, {StrategyKind::count_on, high, low}};
}

Explanation explain_difference(int whole, int taken) {
  const Picture picture = whole > two_frames
                              ? number_line(whole, taken, -1)
                              : Counters{.operation = Operation::subtract,
                                         .parts = {{whole - taken}, {.size = taken, .goes_at = 1, .is_change = true}}};
  if (taken == 0) return {picture, {StrategyKind::nothing_changes}};
  if (taken == whole) return {picture, {StrategyKind::take_all}};
  if (taken <= 2)
    return {whole <= one_frame ? picture : number_line(whole, taken, -1), {StrategyKind::count_back, whole}};
  if (whole > two_frames)
    return {picture, {taken < 10 ? StrategyKind::count_back : StrategyKind::take_in_parts, whole, taken}};
  if (whole > 10 && taken < 10 && whole - taken < 10)
    return {picture, {StrategyKind::back_through_ten, whole, whole - 10}};
  return {picture, {StrategyKind::count_up, taken, whole}};
}

Strategy table_strategy(int rows, int columns) {
  if (rows == 2 || rows == 5 || rows == 10) return {StrategyKind::skip_count, rows, columns};
  if (rows == 4) return {StrategyKind::double_double, columns};
  if (rows == 9) return {StrategyKind::one_group_less, 10, columns};
  const int known_rows = rows == 3 ? 2 : rows / 5 * 5;
  return {StrategyKind::split_rows, known_rows, rows - known_rows, columns};
}

Explanation explain_product(int low, int high) {
  if (high > largest_factor) {
    const AreaBox area{place_parts(high), place_parts(low)};
    if (low <= 1) return {area, {low == 0 ? StrategyKind::no_groups : StrategyKind::one_group}};
    return {area, {StrategyKind::multiply_in_parts}};
  }
  if (low <= 1) return {split_array(low, high, low), {low == 0 ? StrategyKind::no_groups : StrategyKind::one_group}};
  const int rows = leading_factor(low, high);
  const int columns = low + high - rows;
  const Strategy strategy = table_strategy(rows, columns);
  if (strategy.kind == StrategyKind::skip_count) return {equal_groups(Operation::multiply, low * high, rows), strategy};
  if (strategy.kind == StrategyKind::one_group_less) return {array_less_a_row(columns), strategy};
  const int split = strategy.kind == StrategyKind::double_double ? 2 : strategy.a;
  return {split_array(rows, columns, split), strategy};
}

Explanation explain_quotient(int whole, int divisor) {
  const int quotient = whole / divisor;
  const bool is_small = std::max(quotient, divisor) <= largest_factor;
  std::vector<int> parts = place_parts(quotient, divisor);
  parts.back() += whole % divisor;
  const Picture picture = is_small ? equal_groups(Operation::divide, whole, divisor) : AreaBox{parts, {divisor}, true};
  if (whole == 0) return {picture, {StrategyKind::nothing_to_share}};
  if (divisor == 1) return {picture, {StrategyKind::groups_of_one}};
  if (!is_small && parts.size() > 1) return {picture, {StrategyKind::divide_in_parts, divisor}};
  return {picture, {StrategyKind::count_groups, divisor, whole}};
}

}  // namespace

Explanation explain(const Problem& problem) {
  const auto [low, high] = std::minmax(problem.left, problem.right);
  switch (problem.operation) {
    case Operation::add:
      return explain_sum(low, high);
    case Operation::subtract:
      return explain_difference(problem.left, problem.right);
    case Operation::multiply:
      return explain_product(low, high);
    case Operation::divide:
      return explain_quotient(problem.left, problem.right);
  }
  return {};
}

}  // namespace tallystick
