#include "screens/parts/question/help_view.h"

#include <algorithm>
#include <cmath>

#include "ui/paint/sketch.h"
#include "ui/pictures/help_pictures.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

void draw_mark(Page& page, const Rect& cell, const Mark& mark, bool is_new) {
  const Theme& theme = page.theme;
  Colour colour = mark.kind == MarkKind::small ? theme.blue.strong : theme.ink;
  if (is_new) colour = theme.orange.strong;
  if (mark.kind == MarkKind::answer_digit) colour = theme.green.strong;
  const float size = std::max(body_size, std::floor(cell.height * 0.85F));
  const Point rule_end = cell.at(static_cast<float>(mark.value), 0);
  switch (mark.kind) {
    case MarkKind::digit:
    case MarkKind::answer_digit:
    case MarkKind::small:
      if (is_new) page.paint.box(cell.inset(1.5F), theme.gold.tint, 6);
      page.paint.text(cell, std::to_string(mark.value), mark.kind == MarkKind::small ? body_size : size, colour);
      break;
    case MarkKind::sign:
      page.paint.text(cell, symbol(static_cast<Operation>(mark.value)), size, colour);
      break;
    case MarkKind::strike:
      page.paint.line(cell.at(0.2F, 0.8F), cell.at(0.8F, 0.2F), theme.red.strong, 2);
      break;
    case MarkKind::rule:
      page.paint.line(cell.at(0, 0), rule_end, theme.ink, 2);
      break;
    case MarkKind::bracket:
      page.paint.path({cell.at(0, 1), cell.at(0, 0), rule_end}, theme.ink, 2);
      break;
  }
}

// Squared paper, written up to and including one step.
void draw_sheet(Page& page, Stack& stack, const WorkedSteps& work, std::size_t last_step) {
  const auto rows = static_cast<float>(work.rows);
  const auto columns = static_cast<float>(work.columns);
  const float height = std::clamp(std::floor(picture::xl / rows), line_height(body_size), display_size);
  const float width = std::min(std::max(height, picture::icon), (stack.width - space::m) / columns);
  const Rect paper = stack.take((height * rows) + space::m);
  const Rect squares = Rect::around(paper.centre(), width * columns, height * rows);
  const auto cell = [&](int row, int column) { return squares.row(row, work.rows, 0).column(column, work.columns, 0); };
  page.paint.box(paper, page.theme.card, corner::m);
  for (int column = 0; column <= work.columns; ++column) {
    page.paint.box({cell(0, column).x, squares.y, 1, squares.height}, page.theme.faint);
  }
  for (int row = 0; row <= work.rows; ++row)
    page.paint.box({squares.x, cell(row, 0).y, squares.width, 1}, page.theme.faint);
  for (std::size_t step = 0; step <= last_step; ++step) {
    for (const Mark& mark : work.steps[step].marks)
      draw_mark(page, cell(mark.row, mark.column), mark, step == last_step && step > 0);
  }
  describe_picture(page, paper, page.words("The working so far, on squared paper"));
}

std::optional<Help::ShowStep> draw_step_buttons(Page& page, Rect row, std::size_t step, std::size_t steps) {
  std::optional<Help::ShowStep> request;
  const Rect back = row.cut_left(control_size, space::xs);
  const Rect next = row.cut_right(big_control_size, space::xs);
  if (step > 0 && button(page, back, page.words("Previous step"), {.icon = icon::back, .label = ""}))
    request = {step - 1};
  text(page, row, page.words("Step {0} of {1}", step + 1, steps), {.align = Align::centre, .key = "step count"});
  if (step + 1 < steps &&
      button(page, next, page.words("Next step"),
             {.look = Look::primary, .hue = &page.theme.blue, .icon = icon::forward, .label = "", .key = "steps"})) {
    request = {step + 1};
  }
  return request;
}

}  // namespace

std::optional<Help::ShowStep> draw_help(Page& page, Stack& stack, const Help& help) {
  std::optional<Card> card;
  if (help.has_card()) card.emplace(page, stack, CardStyle{.hue = &page.theme.blue});
  Stack& inside = card ? card->inside : stack;
  std::optional<Help::ShowStep> request;
  const auto step = help.step();
  const bool alone = !step && !help.shows_picture();
  text(page, inside, help.hint_text(page.words),
       {.size = alone ? page.viewport.pick(body_size, body_size, large_size) : body_size,
        .role = Role::status,
        .key = "hint"});
  // The buttons are at the top, so that they stay under the finger as the sentences change.
  const Rect buttons = step ? inside.take(target_size) : Rect{};
  text(page, inside, help.step_text(page.words), {.role = Role::status, .key = "step", .kept_lines = step ? 2 : 0});
  if (step) {
    draw_sheet(page, inside, help.work(), *step);
    request = draw_step_buttons(page, buttons, *step, help.work().steps.size());
  } else if (help.shows_picture()) {
    draw_help_picture(page, inside, help.problem());
    // It has the key of `Next step`, which takes its place and so keeps the focus.
    if (!help.work().steps.empty() &&
        centred_button(page, inside, page.words("Show me the steps"),
                       {.look = Look::primary, .hue = &page.theme.blue, .key = "steps"})) {
      request = Help::ShowStep{0};
    }
  }
  return request;
}

}  // namespace tallystick
