#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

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

// What a hint or a lesson gives the child to look at.
using Picture = std::variant<Counters, NumberLine, AreaBox, PartWholeBar>;

}  // namespace tallystick
