#include "screens/teacher/output/squared_paper.h"

#include <algorithm>
#include <vector>

#include "classroom/reports/worksheet.h"

namespace tallystick {
namespace {

// Across half a page.
constexpr int usual_columns = 14;

struct Printed {
  std::string text;
  std::string classes;
};

class PrintedSquares {
 public:
  PrintedSquares(int rows, int columns)
      : rows_(static_cast<std::size_t>(rows), std::vector<Printed>(static_cast<std::size_t>(columns))) {}

  void print(const Mark& mark, int row, int column) {
    if (mark.kind == MarkKind::digit) at(row, column).text = std::to_string(mark.value);
    if (mark.kind == MarkKind::sign) at(row, column).text = symbol(static_cast<Operation>(mark.value));
    for (int i = 0; mark.kind == MarkKind::rule && i < mark.value; ++i) at(row, column + i).classes += " over";
    // A long upright would tell how many steps there are.
    const int height = mark.value == 1 ? 1 : static_cast<int>(rows_.size()) - row;
    for (int i = 0; mark.kind == MarkKind::upright && i < height; ++i) at(row + i, column).classes += " beside";
  }

  // The marks only repeat the problem, so they are no part of the page's text.
  [[nodiscard]] std::string html() const {
    std::string html = "<table class=squares aria-hidden=true>";
    for (const std::vector<Printed>& row : rows_) {
      html += "<tr>";
      for (const Printed& square : row)
        html += square.text.empty() && square.classes.empty()
                    ? "<td>"
                    : "<td class='" + square.classes + "' data-mark='" + square.text + "'>";
    }
    return html + "</table>";
  }

 private:
  Printed& at(int row, int column) { return rows_[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)]; }

  std::vector<std::vector<Printed>> rows_;
};

}  // namespace

std::string problem_html(const Problem& problem, bool as_key) {
  if (as_key) return equation_text(problem, "<b>" + std::to_string(problem.answer()) + "</b>", problem.remainder());
  if (problem.has_blank()) return equation_text(problem, "<i class=gap></i>");
  return equation_text(problem, problem.form == Form::with_remainder ? "<u></u> r <u></u>" : "<u></u>");
}

std::string squared_paper_html(const Problem& problem, DivisionLayout layout) {
  const int rows = working_rows(problem);
  if (rows == 0) return {};
  const WorkedSteps sheet =
      work_out(problem, {layout == DivisionLayout::short_division ? DivisionLayout::bracket : layout});
  const int columns = std::max(usual_columns, sheet.columns);
  PrintedSquares squares(rows, columns);
  // Choosing the calculation is the work in a missing number.
  if (problem.has_blank()) return squares.html();

  const bool divides = problem.operation == Operation::divide;
  // One row stays free above a sum, for carries.
  const int top = sheet.marks.front().square.row;
  const int down = divides ? 0 : 1 - top;
  for (const Mark& mark : sheet.marks) {
    // The signs and rules of the later steps are the child's to write.
    const int last_row = top + (mark.kind == MarkKind::rule ? 1 : 0) + (divides ? 0 : 1);
    if (mark.square.row <= last_row)
      squares.print(mark, mark.square.row + down, mark.square.column + ((columns - sheet.columns) / 2));
  }
  return squares.html();
}

}  // namespace tallystick
