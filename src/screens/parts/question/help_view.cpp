#include "screens/parts/question/help_view.h"

#include "learning/facts/explanation.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/maths_pictures.h"
#include "ui/scenes/companion.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

std::optional<Question::Action> draw_step_buttons(Page& page, Rect row, const Help& help) {
  const std::size_t step = help.step().value_or(0);
  const std::size_t steps = help.grid ? help.grid->sheet().steps.size() : 0;
  std::optional<Question::Action> action;
  const Rect back = row.cut_left(control_size, space::xs);
  const Rect next = row.cut_right(big_control_size, space::xs);
  if (step > 0 && button(page, back, page.words("Previous step"), {.icon = icon::back, .label = ""}))
    action = Help::StepBack{};
  text(page, row, page.words("Step {0} of {1}", step + 1, steps), {.align = Align::centre, .key = "step count"});
  if (help.has_next_step() &&
      button(page, next, page.words("Next step"),
             {.look = Look::primary, .hue = &page.theme.blue, .icon = icon::forward, .label = "", .key = "steps"})) {
    action = Help::ShowMe{};
  }
  return action;
}

bool shows_lesson(const Help& help) { return help.lesson() && !help.lesson()->picture_alone; }

}  // namespace

bool has_companion(const Help& help) { return shows_lesson(help) || (help.has_hint() && !help.step()); }

std::optional<Question::Action> draw_help(Page& page, Stack& stack, const Help& help, Counting* counting) {
  std::optional<Card> card;
  if (help.has_card()) card.emplace(page, stack, CardStyle{.hue = &page.theme.blue});
  Stack& inside = card ? card->inside : stack;
  const bool has_step = help.step().has_value();
  const float size = help.shows_picture() ? body_size : page.viewport.pick(body_size, body_size, large_size);
  Stack hint = inside;
  if (has_companion(help) && !shows_lesson(help) && !page.viewport.cramped()) {
    Rect row = hint.take(page.viewport.pick(target_size, target_size, picture::s));
    draw_companion(page, row.cut_left(row.height, space::s), current_companion(page));
    inside.clear(hint);
    hint = Stack::in(row, inside.gap);
  }
  text(page, hint, help.hint_text(page.words), {.size = size, .role = Role::status, .key = "hint"});
  inside.clear(hint);
  // The buttons stay under the finger as the sentence changes. A phone may have room in view for the sentence alone.
  const bool words_first = has_step && page.viewport.across() <= Width::phone;
  const Rect buttons = has_step && !words_first ? inside.take(target_size) : Rect{};
  text(page, inside, help.step_text(page.words),
       {.size = size, .role = Role::status, .key = "step", .kept_lines = words_first ? 3 : 0});
  if (has_step) return draw_step_buttons(page, words_first ? inside.take(target_size) : buttons, help);
  if (!help.shows_picture()) return std::nullopt;
  const Problem& problem = help.problem();
  draw_picture(page, inside, problem.has_blank() ? PartWholeBar{problem.calculation()} : explain(problem).picture,
               {.margin = 10, .counting = counting});
  if (counting != nullptr) draw_count_button(page, inside, *counting);
  // It has the key of `Next step`, which takes its place and so keeps the focus.
  if (is_worked_in_columns(help.problem()) &&
      centred_button(page, inside, page.words("Show me the steps"),
                     {.look = Look::primary, .hue = &page.theme.blue, .key = "steps"})) {
    return Help::ShowMe{};
  }
  return std::nullopt;
}

}  // namespace tallystick
