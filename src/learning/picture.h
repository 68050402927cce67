#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/maths/number.h"
#include "core/problem.h"

namespace tallystick {

// Counters, which may come and go in steps. The first step is 0.
struct Counters {
  enum class Layout : std::uint8_t {
    // The parts are counters, which fill the frames in order.
    ten_frames,
    // The parts are counters, which fill rows of `columns`.
    rows,
    // The parts are whole rows of `columns`.
    array,
    // The parts are separate groups of `columns`, which may be empty.
    groups,
  };

  enum class Numbering : std::uint8_t {
    none,
    // The counters that come or go are numbered as they are counted.
    counters,
    // Each group has the total so far.
    totals,
    // Each group has its own number.
    groups,
  };

  struct Part {
    int size = 0;
    int comes_at = 0;
    // The step at which it is crossed out, or 0 where it stays.
    int goes_at = 0;
    // What the child starts from has one colour, and what changes has another.
    bool is_change = false;
  };

  Operation operation = Operation::add;
  Layout layout = Layout::ten_frames;
  std::vector<Part> parts;
  int columns = 0;
  Numbering numbering = Numbering::none;
  // At step 1 an array that began on its side turns, and ten frames move counters over to make ten.
  bool moves = false;
  // Loose counters beside the groups.
  int left_over = 0;
  // An array's labels for what the child starts from and for what changes: numbers and signs, or a word in English.
  std::string start_label;
  std::string change_label;
};

struct NumberLine {
  int start = 0;
  // Their lengths.
  std::vector<int> jumps;
  bool goes_back = false;
  // One more jump, the other way, where the last went too far.
  int too_far = 0;
  // Where the jumps are what is asked for, the end is known.
  std::optional<int> end;
};

// For multiplying in parts. In a division, `across` has parts of the dividend, and `down` has the divisor.
struct AreaBox {
  std::vector<int> across;
  std::vector<int> down;
  bool divides = false;
};

// The whole above its parts, with a question mark for what the calculation finds.
struct PartWholeBar {
  Problem calculation;
};

// The words of those below are lines, as Expression::text() writes them.

// Bars to one scale, each cut into parts.
struct Bars {
  enum class Tone : std::uint8_t { empty, first, second, gone };
  // So many parts of one size.
  struct Run {
    std::int64_t count = 1;
    Rational size;
    Tone tone = Tone::empty;
    std::string label;
  };
  struct Row {
    // What its shaded parts come to.
    std::string caption;
    std::vector<Run> runs;
    // After each so many parts the cut is heavier.
    std::int64_t group = 0;
  };

  std::vector<Row> rows;
  // Each 1 is then a bar of its own.
  bool has_wholes = false;
};

// A rectangle of small squares.
struct Squares {
  std::int64_t columns = 0;
  std::int64_t rows = 0;
  // Those of one whole.
  std::int64_t whole_columns = 1;
  std::int64_t whole_rows = 1;
  // So many are shaded, column by column. Or else some columns are, and some rows, and what counts is where they cross.
  Rational filled;
  std::int64_t across = 0;
  std::int64_t down = 0;
  // What those columns and rows come to.
  std::string top_label;
  std::string side_label;
  // Of a cube.
  std::int64_t layers = 1;
};

// Whole numbers and decimals, with their digits in columns.
struct PlaceChart {
  std::vector<Number> rows;
  // The column to look at: 0 for the ones, and −1 for the tenths.
  std::optional<int> marked;
  // The digits to its left are read with it, so they are marked too.
  bool marks_left = false;
  // The second of two rows is then left to the child. Arrows lead to it, so many columns to the left of the first.
  int moves = 0;

  // The columns on each side of the point.
  [[nodiscard]] int whole_digits() const {
    std::size_t most = 1;
    for (const Number& row : rows) most = std::max(most, std::to_string(row.top / row.bottom).size());
    return static_cast<int>(most);
  }
  [[nodiscard]] int places() const { return std::ranges::max(rows, {}, &Number::places).places(); }
};

// A line, with a ring round a part of it.
struct Ringed {
  std::string before;
  std::string ringed;
  std::string after;
};

// What a hint or a lesson gives the child to look at.
using Picture = std::variant<Counters, NumberLine, AreaBox, PartWholeBar, Bars, Squares, PlaceChart, Ringed>;

}  // namespace tallystick
