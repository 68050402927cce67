// The pictures of skills. Their words are lines, as Expression::text() writes them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/maths/number.h"
#include "learning/picture.h"

namespace tallystick {

// Bars to one scale, each cut into parts.
struct Bars {
  // A `gap` is no part of its bar, but how far that falls short.
  enum class Tone : std::uint8_t { empty, first, second, gone, gap };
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

// A number line that is drawn to scale.
struct Scale {
  struct Pin {
    Rational at;
    std::string label;
  };

  Rational from;
  Rational to;
  // The gaps between its ticks.
  std::int64_t parts = 1;
  // The first tick has its number, and so has each that is so many further on.
  std::int64_t numbered_every = 1;
  std::vector<Pin> pins;
  // Hops lead from each of these to the next.
  std::vector<Rational> stops;

  [[nodiscard]] Rational gap() const { return (to - from) / parts; }
};

// Numbers in a row of boxes.
struct Track {
  std::vector<std::string> cells;
  // What each hop from one to the next adds, such as `+5`. With none there are no hops.
  std::string hop;
  // Under the cells.
  std::vector<std::string> notes;
};

// Rods of ten, and ones in fives.
struct Blocks {
  std::int64_t tens = 0;
  std::int64_t ones = 0;
  // Each has the count so far.
  bool is_counted = false;
};

struct Pie {
  std::int64_t parts = 2;
  std::int64_t shaded = 0;
};

// It is apart from Picture so that the program which asks the first question has no code to draw these.
using SkillPicture = std::variant<NumberLine, AreaBox, Bars, Squares, PlaceChart, Ringed, Scale, Track, Blocks, Pie>;

}  // namespace tallystick
