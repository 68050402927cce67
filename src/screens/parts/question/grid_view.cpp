#include "screens/parts/question/grid_view.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "screens/parts/question/grid_words.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"

namespace tallystick {
namespace {

constexpr float smallest_square = 28;
constexpr float largest_square = 60;
// A row of small cells, as a share of a square and at its least.
constexpr float small_share = 0.68F;
constexpr float smallest_small = 24;

// Where each square lies.
class Paper {
 public:
  Paper(const WorkedSteps& sheet, const Rect& top, float room) : columns_(sheet.columns) {
    float squares = 0;
    for (int row = 0; row < sheet.rows; ++row) squares += sheet.is_small_row(row) ? small_share : 1;
    const float widest = std::floor(top.width / as_float(columns_));
    side_ = std::clamp(std::min(std::floor(room / squares), widest), smallest_square, largest_square);
    // Low squares stay wide, for fingers.
    width_ = std::min(std::max(side_, target_size), widest);
    left_ = std::floor(top.centre().x - (width_ * as_float(columns_) / 2));
    tops_.push_back(std::floor(top.y));
    for (int row = 0; row < sheet.rows; ++row) {
      tops_.push_back(tops_.back() +
                      (sheet.is_small_row(row) ? std::max(std::floor(side_ * small_share), smallest_small) : side_));
    }
  }

  [[nodiscard]] Rect at(Square square) const {
    const auto row = static_cast<std::size_t>(square.row);
    return {left_ + (width_ * as_float(square.column)), tops_[row], width_, tops_[row + 1] - tops_[row]};
  }
  [[nodiscard]] Rect whole() const {
    return {left_, tops_.front(), width_ * as_float(columns_), tops_.back() - tops_.front()};
  }
  [[nodiscard]] float digit_size() const { return std::max(body_size, std::floor(std::min(side_, width_) * 0.72F)); }

  // The ruling runs on past the sum, as in an exercise book.
  void rule(Page& page, const Rect& across) const {
    const int spare = std::min(2, static_cast<int>((left_ - across.x) / width_));
    const Rect ruled = whole().inset(-width_ * as_float(spare), 0);
    for (int column = 0; column <= columns_ + (2 * spare); ++column)
      page.paint.box({ruled.x + (width_ * as_float(column)), ruled.y, 1, ruled.height}, page.theme.faint);
    for (const float y : tops_) page.paint.box({ruled.x, y, ruled.width, 1}, page.theme.faint);
  }

 private:
  int columns_;
  float side_ = 0;
  float width_ = 0;
  float left_ = 0;
  std::vector<float> tops_;
};

void paint_mark(Page& page, const Paper& paper, const Mark& mark, bool is_in_use) {
  const Theme& theme = page.theme;
  const Rect square = paper.at(mark.square);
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
      page.paint.line(square.at(0, 0), square.at(0, as_float(mark.value)), theme.ink, 3);
      break;
  }
}

struct CellLook {
  bool has_pencil = false;
  bool is_marked = false;
  // The step on show wrote it.
  bool is_new = false;
};

void paint_cell(Page& page, const Paper& paper, const Cell& cell, const std::string& number, Colour ink,
                CellLook look) {
  const Theme& theme = page.theme;
  const Rect square = paper.at(cell.square);
  const Rect box =
      square.inset(cell.is_small() ? std::clamp((square.width - 28) / 2, 1.0F, 9.0F) : 3, 3).moved(0.5F, 0.5F);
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

// What the child has written over the top digit of that cell's column.
std::optional<int> regrouped_digit(const Working& working, const Cell& cell) {
  const std::vector<Cell>& cells = working.sheet().cells;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i].line == Line::regrouped && cells[i].place == cell.place) return working.written(i);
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
void paint_grid(Page& page, const Paper& paper, const WorkedSteps& sheet, const Working& working, const Help& help,
                std::optional<std::size_t> pencil, std::optional<std::size_t> newest) {
  for (std::size_t i = 0; i < sheet.cells.size(); ++i) {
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
    if (cell.line == Line::regrouped && working.written(i)) {
      const Rect digit = paper.at({cell.square.row + 1, cell.square.column});
      page.paint.line(digit.at(0.25F, 0.8F), digit.at(0.75F, 0.2F), page.theme.blue.strong, 2.5F);
    }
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

float least_grid_height(const Page& page, const Question& question) {
  return Paper(work_out(question.problem, division_layout(page.shared)), {}, 0).whole().height;
}

std::optional<Question::Action> draw_grid(Page& page, Stack& stack, const Question& question, float room,
                                          unsigned box_flags) {
  const Help& help = question.help;
  if (!help.grid) return std::nullopt;
  const Working& working = *help.grid;
  const Problem sum = question.problem.calculation();
  const WorkedSteps sheet = work_out(sum, division_layout(page.shared));
  const Paper paper(sheet, stack.top(), room);
  const Rect area = stack.take(paper.whole().height);
  const Group group(page, Role::group, page.words("Working grid for {0}", display_text(sum)), area, "grid");
  const bool is_writing = question.focus == Question::Focus::grid;
  paper.rule(page, area);
  paint_grid(page, paper, sheet, working, help, is_writing ? std::optional(working.pencil()) : std::nullopt,
             question.is_watching || !is_writing ? cell_of_step(sheet, help) : std::nullopt);

  std::optional<Question::Action> action;
  for (std::size_t i = 0; i < sheet.cells.size(); ++i) {
    const Cell& cell = sheet.cells[i];
    const bool is_pencil = i == working.pencil();
    // A tap on a top digit regroups it.
    Rect target = paper.at(cell.square);
    if (cell.line == Line::regrouped) target = target.joined(paper.at({cell.square.row + 1, cell.square.column}));
    Node& node = page.add(Role::number_box, cell_name(page.words, sum.operation, cell), target);
    node.value = written_text(working, i);
    node.hint = cell_description(working, cell, sum.operation);
    node.radius = corner::s;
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
  const WorkedSteps sheet = work_out(help.problem(), division_layout(page.shared));
  const Paper paper(sheet, card.inside.top(), room);
  const Rect area = card.inside.take(paper.whole().height);
  describe_picture(page, area, page.words("Working grid for {0}", display_text(help.problem().calculation())));
  paper.rule(page, area);
  paint_grid(page, paper, sheet, *help.grid, help, std::nullopt, cell_of_step(sheet, help));
}

std::optional<Question::Action> draw_layout_choice(Page& page, Stack& stack, const Question& question) {
  if (!question.help.grid || question.problem.calculation().operation != Operation::divide) return std::nullopt;
  const Words& words = page.words;
  const auto chosen =
      choice(page, stack, words("Layout of division"), {words("Bracket"), words("Divisor on the right")},
             static_cast<std::size_t>(division_layout(page.shared)));
  if (!chosen) return std::nullopt;
  return Question::ChooseLayout{static_cast<DivisionLayout>(*chosen)};
}

}  // namespace tallystick
