#include "screens/parts/question/grid_view.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "screens/parts/question/grid_paper.h"
#include "screens/parts/question/grid_words.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/maths_line.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"

namespace tallystick {
namespace {

void paint_mark(Page& page, const GridPaper& paper, const Mark& mark, bool is_in_use) {
  const Theme& theme = page.theme;
  const Rect square = paper.at(mark.square);
  const bool is_line = mark.kind == MarkKind::upright ||
                       (mark.kind == MarkKind::rule && mark.square.row > 0 && !paper.is_folded(mark.square.row - 1));
  if (paper.is_folded(mark.square.row) && !is_line) return;
  switch (mark.kind) {
    case MarkKind::digit:
      if (is_in_use) {
        const float radius = std::min(square.width, square.height) * 0.46F;
        page.paint.disc(square.centre(), radius, theme.gold.tint);
        page.paint.ring(square.centre(), radius, theme.gold.strong, 1);
      }
      page.paint.text(square, std::to_string(mark.value), paper.digit_size(), theme.ink);
      break;
    case MarkKind::sign:
      page.paint.text(square, symbol(static_cast<Operation>(mark.value)), std::floor(paper.digit_size() * 1.3F),
                      theme.orange.strong);
      break;
    case MarkKind::rule:
      page.paint.line(square.at(0, 0), square.at(as_float(mark.value), 0), theme.ink, 3);
      break;
    case MarkKind::upright:
      page.paint.line(square.at(0, 0), paper.at({mark.square.row + mark.value - 1, mark.square.column}).at(0, 1),
                      theme.ink, 3);
      break;
    case MarkKind::remainder:
      page.paint.text(square, "r", paper.digit_size(), theme.orange.strong);
      break;
    case MarkKind::point:
      paint_decimal_mark(page, square, paper.digit_size());
      break;
  }
}

struct CellLook {
  bool has_pencil = false;
  bool is_marked = false;
  // The step on show wrote it.
  bool is_new = false;
};

void paint_cell(Page& page, const GridPaper& paper, const Cell& cell, const std::string& number, Colour ink,
                CellLook look) {
  const Theme& theme = page.theme;
  // What is left over stands before the digit that it joins.
  const Rect whole = paper.at(cell.square);
  const Rect square = whole.moved(cell.line == Line::left_over ? -whole.width / 5 : 0, 0);
  const float margin = square.height < GridPaper::comfortable_square ? 1.5F : 3;
  const Rect box = square.inset(cell.is_small() ? std::clamp((square.width - 28) / 2, 1.0F, 9.0F) : margin, margin)
                       .moved(0.5F, 0.5F);
  const bool is_answer = cell.line == Line::answer;
  Colour face = is_answer ? theme.green.tint : theme.card;
  if (look.is_new) face = theme.purple.tint;
  if (look.has_pencil) face = theme.gold.tint;
  page.paint.box(box, look.is_marked ? theme.red.tint : face, corner::s);
  if (look.is_marked || look.has_pencil) {
    page.paint.frame(box.inset(-1), (look.is_marked ? theme.red : theme.blue).strong, corner::s, 3);
  } else {
    page.paint.frame(box, is_answer ? theme.green.strong : theme.outline, corner::s, is_answer ? 2 : 1);
  }
  page.paint.text(square, number,
                  cell.is_small() ? std::max(body_size, std::floor(square.height * 0.6F)) : paper.digit_size(),
                  look.is_marked ? theme.red.strong : ink);
}

void cross_out_digit_under(Page& page, const GridPaper& paper, const Cell& cell) {
  const Rect digit = paper.at({cell.square.row + 1, cell.square.column});
  page.paint.line(digit.at(0.25F, 0.8F), digit.at(0.75F, 0.2F), page.theme.blue.strong, 2.5F);
}

// So that the mark is more than a colour.
void paint_flag(Page& page, const Rect& square) {
  const Rect flag = Rect::around(square.at(1, 0) + Point{-2, 2}, 20, 20);
  sketch(page.paint, flag, "o50 50 50 L15 50 24 50 52 O50 76 9", page.theme.red.strong, page.theme.on_strong);
}

// The nearest cell that way: in the same row, or else in the nearest row that has one in the same column.
std::optional<std::size_t> neighbour(const WorkedSteps& sheet, std::size_t from, std::string_view arrow) {
  const Square start = sheet.cells[from].square;
  const bool sideways = arrow == "ArrowLeft" || arrow == "ArrowRight";
  const int sign = arrow == "ArrowLeft" || arrow == "ArrowUp" ? -1 : 1;
  std::optional<std::size_t> nearest;
  int least = 0;
  for (std::size_t i = 0; i < sheet.cells.size(); ++i) {
    const int across = sheet.cells[i].square.column - start.column;
    const int down = sheet.cells[i].square.row - start.row;
    const int along = sign * (sideways ? across : down);
    const int distance =
        sideways ? along + (std::abs(down) * sheet.columns) : (along * sheet.columns) + std::abs(across);
    if (along <= 0 || (nearest && distance >= least)) continue;
    nearest = i;
    least = distance;
  }
  return nearest;
}

std::string written_text(const Working& working, std::size_t cell) {
  const std::optional<int> written = working.written(cell);
  return written ? std::to_string(*written) : "";
}

// What the child has made of the top digit of that cell's column.
std::optional<int> regrouped_digit(const Working& working, const Cell& cell) {
  const auto over = working.sheet().find({Line::regrouped, 0, cell.place});
  if (over && cell.top) {
    return working.has_little_one(*over) ? 10 + working.sheet().marks[*cell.top].value : working.written(*over);
  }
  return std::nullopt;
}

// What a screen reader says after a cell's name: the digits that it is worked from.
std::string cell_description(const Working& working, const Cell& cell, Operation operation) {
  const WorkedSteps& sheet = working.sheet();
  if (!cell.top) return {};
  return display_text({operation, regrouped_digit(working, cell).value_or(sheet.marks[*cell.top].value),
                       cell.bottom ? sheet.marks[*cell.bottom].value : 0});
}

// `pencil` is the cell that is being written in, and `newest` the one that the step on show wrote.
void paint_grid(Page& page, const GridPaper& paper, const Working& working, const Help& help,
                std::optional<std::size_t> pencil, std::optional<std::size_t> newest) {
  const WorkedSteps& sheet = working.sheet();
  for (std::size_t i = 0; i < sheet.cells.size(); ++i) {
    if (paper.is_folded(sheet.cells[i].square.row)) continue;
    paint_cell(page, paper, sheet.cells[i], written_text(working, i),
               (working.was_shown(i) ? page.theme.purple : page.theme.blue).strong,
               {i == pencil, i == help.marked_cell(), i == newest});
  }
  const std::optional<std::size_t> active = newest ? newest : pencil;
  const Cell in_use = active ? sheet.cells[*active] : Cell{};
  const bool uses_top = !regrouped_digit(working, in_use);
  // Over the edges of the cells, and under the crossings out.
  for (std::size_t i = 0; i < sheet.marks.size(); ++i)
    paint_mark(page, paper, sheet.marks[i], (uses_top && i == in_use.top) || i == in_use.bottom);
  for (std::size_t i = 0; i < sheet.cells.size(); ++i) {
    const Cell& cell = sheet.cells[i];
    if (paper.is_folded(cell.square.row)) continue;
    if (cell.line == Line::regrouped && working.written(i) && !working.has_little_one(i))
      cross_out_digit_under(page, paper, cell);
    if (i == help.marked_cell()) paint_flag(page, paper.at(cell.square));
  }
}

std::optional<std::size_t> cell_of_step(const WorkedSteps& sheet, const Help& help) {
  const std::size_t step = help.step().value_or(0);
  return step > 0 ? std::optional(sheet.steps[step].cell) : std::nullopt;
}

Question::Action action_of(const Input& input, const WorkedSteps& sheet, std::size_t cell) {
  if (input.kind == Input::Kind::submit) return entry::Submit{};
  if (input.kind == Input::Kind::press) return Question::PointAt{cell};
  if (input.text.starts_with("Arrow")) return Question::PointAt{neighbour(sheet, cell, input.text).value_or(cell)};
  return Question::Write{input.text == "Backspace" ? "" : input.text};
}

}  // namespace

float least_grid_height(const Help& help, Fit fit) {
  if (!help.grid) return 0;
  const WorkedSteps& sheet = help.grid->sheet();
  if (fit >= Fit::tightest) return GridPaper::folded_height(sheet);
  return GridPaper::height_with(sheet, GridPaper::smallest_square + space::xs + (fit == Fit::roomy ? space::hair : 0));
}

float most_grid_height(const Help& help) {
  return help.grid ? GridPaper::height_with(help.grid->sheet(), GridPaper::largest_square) : 0;
}

float least_grid_width(const Help& help) {
  return help.grid ? as_float(help.grid->sheet().columns) * GridPaper::smallest_square : 0;
}

std::optional<Question::Action> draw_grid(Page& page, const Rect& rect, const Question& question, unsigned box_flags) {
  const Help& help = question.help;
  if (!help.grid) return std::nullopt;
  const Working& working = *help.grid;
  const Problem sum = question.problem.calculation();
  const WorkedSteps& sheet = working.sheet();
  const bool is_writing = question.focus == Question::Focus::grid;
  const auto newest = question.is_watching || !is_writing ? cell_of_step(sheet, help) : std::nullopt;
  const GridPaper paper(sheet, rect, sheet.cells[newest.value_or(working.pencil())]);
  const Group group(page, Role::group, page.words("Working grid for {0}", display_text(sum)), rect, "grid");
  paper.rule(page, rect);
  paint_grid(page, paper, working, help, is_writing ? std::optional(working.pencil()) : std::nullopt, newest);

  std::optional<Question::Action> action;
  for (std::size_t i = 0; i < sheet.cells.size(); ++i) {
    const Cell& cell = sheet.cells[i];
    const bool is_pencil = i == working.pencil();
    // A tap on a top digit regroups it.
    Rect target = paper.at(cell.square);
    if (cell.line == Line::regrouped || cell.line == Line::left_over)
      target = target.joined(paper.at({cell.square.row + 1, cell.square.column}));
    Node& node = page.add(Role::number_box, cell_name(page.words, sum.operation, cell), target);
    node.value = written_text(working, i);
    node.hint = cell_description(working, cell, sum.operation);
    node.radius = corner::s;
    if (paper.is_folded(cell.square.row)) node.font_size = 1;
    node.flags = box_flags | Node::square | (is_pencil ? Node::chosen : 0U) |
                 (is_pencil && is_writing ? 0U : Node::tells_focus) | (i == help.marked_cell() ? Node::invalid : 0U);
    node.attention_count =
        is_pencil && is_writing && !question.is_watching ? question.entry.feedback.attention_count : 0;
    if (const Input* input = page.input_for(node)) action = action_of(*input, sheet, i);
  }
  return action;
}

void draw_grid_picture(Page& page, Stack& stack, const Help& help, float room) {
  if (!help.grid) return;
  Card card(page, stack);
  const WorkedSteps& sheet = help.grid->sheet();
  const Rect area = card.inside.take(std::clamp(room, least_grid_height(help, Fit::tight), most_grid_height(help)));
  const GridPaper paper(sheet, area, {});
  describe_picture(page, area, page.words("Working grid for {0}", display_text(help.problem().calculation())));
  paper.rule(page, area);
  paint_grid(page, paper, *help.grid, help, std::nullopt, cell_of_step(sheet, help));
}

void paint_worked_steps(Page& page, const Rect& rect, const WorkedSteps& sheet, std::size_t step) {
  std::vector<std::string> written(sheet.cells.size());
  for (std::size_t i = 1; i <= step; ++i) written[sheet.steps[i].cell] = std::to_string(sheet.steps[i].written);
  const Cell in_use = step > 0 ? sheet.cells[sheet.steps[step].cell] : Cell{};
  const GridPaper paper(sheet, rect, in_use);
  paper.rule(page, rect);
  for (std::size_t i = 0; i < written.size(); ++i) {
    const Cell& cell = sheet.cells[i];
    if (!paper.is_folded(cell.square.row) && (!written[i].empty() || cell.line == Line::answer))
      paint_cell(page, paper, cell, written[i], page.theme.purple.strong,
                 {.is_new = step > 0 && i == sheet.steps[step].cell});
  }
  for (std::size_t i = 0; i < sheet.marks.size(); ++i)
    paint_mark(page, paper, sheet.marks[i], i == in_use.top || i == in_use.bottom);
  for (std::size_t i = 0; i < written.size(); ++i) {
    if (sheet.cells[i].line == Line::regrouped && !written[i].empty() && !sheet.method.compensates)
      cross_out_digit_under(page, paper, sheet.cells[i]);
  }
}

std::optional<Question::Action> draw_method_choice(Page& page, Flow& flow, const Question& question) {
  const Words& words = page.words;
  const Operation operation = question.problem.calculation().operation;
  const WrittenMethod before = written_method(page.shared);
  WrittenMethod method = before;
  if (question.help.grid && operation == Operation::divide) {
    const auto chosen = choice_in_line(page, flow, words("Layout of division"),
                                       {{words("Bracket")}, {words("Divisor on the right")}, {words("Short division")}},
                                       static_cast<std::size_t>(method.division));
    if (chosen) method.division = static_cast<DivisionLayout>(*chosen);
  } else if (question.help.grid && operation == Operation::subtract) {
    const auto chosen = choice_in_line(page, flow, words("Way to subtract"),
                                       {{words("Borrow")}, {words("Add to both")}}, method.compensates ? 1 : 0);
    if (chosen) method.compensates = chosen == 1U;
  }
  return method == before ? std::nullopt : std::optional<Question::Action>(method);
}

}  // namespace tallystick
