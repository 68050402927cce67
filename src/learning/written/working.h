#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "learning/sitting.h"
#include "learning/written/worked_steps.h"

namespace tallystick {

// A child's working grid: what is written in each cell, and where the pencil is. Cells and steps are known by their
// positions in sheet().
class Working {
 public:
  struct Result {
    std::int64_t number = 0;
    int remainder = 0;
  };

  // With the rows of a recorded answer, it is the grid as that answer left it.
  explicit Working(const Problem& problem, const std::vector<WrittenRow>& rows = {});

  void point_at(std::size_t cell);
  // Writes at the pencil, which then moves on.
  void write(int digit);
  // Rubs out at the pencil, or else the cell before.
  void erase();

  // The first that has yet to be done rightly. Small cells that the child has worked past are let be.
  [[nodiscard]] std::optional<std::size_t> next_step() const;
  // Fills in its cell, and rubs out what stands in the spare cells before it.
  void show(std::size_t step);
  // Undoes show().
  void take_back(std::size_t step);

  // What the answer's row says. Nothing while it is empty, or has a gap.
  [[nodiscard]] std::optional<Result> result() const;
  // In the order of the work. Small cells, zeros that only hold a place, and rows that were done in the head may be
  // empty.
  [[nodiscard]] std::optional<std::size_t> first_wrong() const;
  // For the record.
  [[nodiscard]] std::vector<WrittenRow> rows() const;

  [[nodiscard]] const WorkedSteps& sheet() const { return sheet_; }
  [[nodiscard]] std::size_t pencil() const { return pencil_; }
  [[nodiscard]] std::optional<int> written(std::size_t cell) const { return entries_[cell].number; }
  [[nodiscard]] bool was_shown(std::size_t cell) const { return entries_[cell].was_shown; }
  // Whether the child has written anything that still stands.
  [[nodiscard]] bool has_writing() const;
  // Whether any cell of that line is filled.
  [[nodiscard]] bool has_any(Line line, std::optional<int> number = {}) const;

 private:
  struct Entry {
    std::optional<int> number;
    bool was_shown = false;
  };

  [[nodiscard]] bool is_on_path(std::size_t cell) const;
  [[nodiscard]] bool is_right(std::size_t cell) const;
  [[nodiscard]] bool may_be_empty(std::size_t cell) const;
  // Whether the cell holds what this step, or a later one, writes there.
  [[nodiscard]] bool is_done(std::size_t step) const;
  void move_on();
  void come_back();

  Problem sum_;
  WorkedSteps sheet_;
  std::vector<Entry> entries_;
  std::size_t pencil_ = 0;
  // The last large cell that the pencil was at.
  std::size_t resting_ = 0;
  // A 1 was just written where 10 to 19 may stand.
  bool awaits_ones_ = false;
};

}  // namespace tallystick
