#include "screens/check/result_view.h"

#include <algorithm>
#include <vector>

#include "screens/parts/handing_in_view.h"
#include "screens/parts/question/help.h"
#include "screens/parts/round/goal_view.h"
#include "ui/paint/sketch.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// For a moment after the last question has run out.
bool holds_buttons_back(const Page& page) { return page.shared.timer.length.has_value(); }

// One for each question, in rows of five.
void paint_marks(Page& page, Stack& stack, std::span<const Answer> answers) {
  constexpr int columns = 5;
  constexpr float side = (columns * (picture::icon + space::xs)) - space::xs;
  const Rect grid = stack.take_middle(side, side);
  for (int i = 0; i < std::min(static_cast<int>(answers.size()), check_length); ++i) {
    const Rect mark = grid.row(i / columns, columns, space::xs).column(i % columns, columns, space::xs);
    const bool is_right = answers[static_cast<std::size_t>(i)].is_right();
    page.paint.box(mark, is_right ? page.theme.green.strong : page.theme.faint, corner::s);
    if (is_right) sketch(page.paint, mark.inset(space::s), icon::tick, page.theme.on_strong, page.theme.on_strong);
  }
}

bool draw_closing_card(Page& page, Stack& stack, const TablesCheck& screen) {
  const Words& words = page.words;
  const TakenCheck& check = screen.check;
  Card card(page, stack);
  Stack& inside = card.inside;
  text(page, inside, words("Score: {0} of {1}", check.score(), check.terms.questions),
       {.size = page.viewport.pick(title_size, display_size),
        .colour = page.theme.green.strong,
        .align = Align::centre,
        .role = Role::heading});
  // On a low phone, the next step needs their room.
  if (page.viewport.down() >= (page.viewport.across() > Width::phone ? Height::medium : Height::tall))
    paint_marks(page, inside, check.counted());
  if (check.score() == check.terms.questions)
    text(page, inside, words("You got every one right!"), {.size = large_size, .align = Align::centre});
  if (holds_buttons_back(page)) return false;
  const bool is_assigned = !page.shared.who.work().assignment.empty();
  if (is_assigned) {
    draw_assignment_hand_in(page, inside);
  } else {
    draw_handing_in(page, inside, Urge::quiet);
  }
  const bool tries_again = centred_button(page, inside, words("Try again"), {.icon = icon::again});
  if (page.shared.pupil == guest_id) afresh_button(page, inside);
  return tries_again;
}

std::string response_text(const Words& words, const Answer& miss) {
  if (miss.blank) return miss.timed_out ? words("Time ran out") : words("Skipped");
  return was_cut_off(miss) ? words("Time ran out. You had typed {0}.", miss.response)
                           : words("You typed {0}", miss.response);
}

void draw_misses(Page& page, Stack& stack, const std::vector<Answer>& misses) {
  const Words& words = page.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("Look at these again"), Align::centre);
  std::string problems;
  Flow flow(inside);
  const float note = line_height(body_size) * (std::ranges::any_of(misses, was_cut_off) ? 2.0F : 1.0F);
  for (const Answer& miss : misses) {
    const Rect cell = flow.take_cell(inside.columns_of(column::name), line_height(large_size) + note + space::s);
    page.paint.box(cell, page.theme.blue.tint, corner::m);
    Stack lines = Stack::in(cell.inset(space::s, space::xs), 0);
    text(page, lines.take(line_height(large_size)), fact_text(miss.problem),
         {.size = large_size, .align = Align::centre});
    text(page, lines.take(note), response_text(words, miss), {.colour = page.theme.soft_ink, .align = Align::centre});
    problems += (problems.empty() ? "" : ",") + compact_text(miss.problem);
  }
  if (holds_buttons_back(page)) return;
  Link practice = parse_link(page.shared.link_to("practice"));
  practice.set("problems", problems);
  link_button(page, inside.take_middle(column::side, control_size), words("Practise these"), link_text(practice),
              {.look = Look::primary, .hue = &page.theme.blue});
}

}  // namespace

bool draw_check_result(Page& page, Stack& body, const TablesCheck& screen) {
  std::vector<Answer> misses;
  for (const Answer& answer : screen.check.counted()) {
    if (!answer.is_right()) misses.push_back(answer);
  }
  const bool side_by_side = !misses.empty() && body.room() == Width::laptop;
  if (!side_by_side) body.narrow(column::card);
  const Columns cards(body, side_by_side, {.left = column::side});
  const bool tries_again = draw_closing_card(page, cards.left, screen);
  if (!misses.empty()) draw_misses(page, cards.right, misses);
  return tries_again;
}

}  // namespace tallystick
