#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "learning/sitting.h"
#include "learning/written/worked_steps.h"

namespace tallystick {

// A child's working grid: what is written in each cell, and where the pencil is. Cells and steps are known by their
// positions in sheet(), which changes to suit the way that the child writes.
class Working {
 public:
  struct Result {
    std::int64_t number = 0;
    int remainder = 0;
    // It was typed as it is said, with no working, and the grid is empty again.
    bool was_alone = false;
  };

  explicit Working(const Problem& problem, WrittenMethod method = {});
  // The grid as a recorded answer left it.
  Working(const Problem& problem, const std::vector<WrittenRow>& rows);

  // What is written stays, and shows on whichever sheet has its cell.
  void set_method(WrittenMethod method);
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

  // The child has finished. Gives result(), once digits that can be read as the right answer have been.
  std::optional<Result> finish();
  // What the answer's row says. Nothing while it is empty, or has a gap.
  [[nodiscard]] std::optional<Result> result() const;
  // In the order of the work. Small cells, zeros that only hold a place, and rows that were done in the head may be
  // empty. A wrong small cell comes first only where it led to a wrong large one.
  [[nodiscard]] std::optional<std::size_t> first_wrong() const;
  // For the record.
  [[nodiscard]] std::vector<WrittenRow> rows() const;

  [[nodiscard]] const WorkedSteps& sheet() const { return sheets_[sheet_]; }
  [[nodiscard]] std::size_t pencil() const { return pencil_; }
  [[nodiscard]] std::optional<int> written(std::size_t cell) const;
  [[nodiscard]] bool was_shown(std::size_t cell) const;
  // Whether the cell holds a little 1, which stands for ten more than the digit under it.
  [[nodiscard]] bool has_little_one(std::size_t cell) const;
  // Whether the child has written anything that still stands.
  [[nodiscard]] bool has_writing() const;
  // Whether any cell of that line is filled.
  [[nodiscard]] bool has_any(Line line, std::optional<int> number = {}) const;

 private:
  enum class Writer : std::uint8_t { child, child_in_order, show_me };

  struct Entry {
    CellName name;
    int number = 0;
    Writer writer = Writer::child;
  };

  [[nodiscard]] const Entry* entry(std::size_t cell) const;
  void put(std::size_t cell, std::optional<int> number, Writer writer = Writer::child);
  [[nodiscard]] bool is_on_path(std::size_t cell) const;
  [[nodiscard]] bool may_hold(std::size_t cell, int number) const;
  [[nodiscard]] bool is_right(std::size_t cell) const;
  [[nodiscard]] bool may_be_empty(std::size_t cell) const;
  // Whether the cell holds what this step, or a later one, writes there.
  [[nodiscard]] bool is_done(std::size_t step) const;
  void move_on();
  void come_back();
  bool join_small_cell(int digit);
  void lay_digits(bool is_finished = false);
  void keep_digits_in_place();
  void fit_sheet();
  void write_answer();

  Problem sum_;
  std::vector<WorkedSteps> sheets_;
  std::size_t sheet_ = 0;
  std::vector<Entry> entries_;
  std::size_t pencil_ = 0;
  // The last large cell that the pencil was at.
  std::size_t resting_ = 0;
  // While the child only types, these digits are laid out afresh at each key, by the hand that they fit best.
  std::optional<std::vector<int>> in_order_;
  // How many of them have a cell, and where the next goes.
  std::size_t digits_laid_ = 0;
  std::optional<CellName> next_in_order_;
  // The digits typed since the pencil was last put anywhere.
  std::string run_;
  // The small cell just written, which the next digit may belong to.
  std::optional<CellName> open_cell_;
  // Steps have been shown, so the sheet stays.
  bool is_fixed_ = false;
};

}  // namespace tallystick
