#include "screens/parts/round/goal_view.h"

#include <cmath>

#include "app/links/link_values.h"
#include "screens/parts/handing_in_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/emblem.h"
#include "ui/pictures/pictures.h"
#include "ui/pictures/stars.h"
#include "ui/scenes/companion.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

void draw_three_stars(Page& page, const Rect& rect) {
  for (const float place : {-1.0F, 1.0F, 0.0F}) {
    const float side = rect.height * (1 - (0.4F * std::abs(place)));
    draw_star(page,
              Rect::around(rect.centre() + (Point{place * 0.84F, std::abs(place) * 0.15F} * rect.height), side, side));
  }
}

ButtonStyle step_style(const Page& page, bool is_obvious) {
  return {.look = is_obvious ? Look::primary : Look::plain, .hue = &page.theme.green, .size = large_size};
}

}  // namespace

void afresh_button(Page& page, Stack& stack) {
  if (centred_button(page, stack, page.words("Not my work: begin afresh"), {.icon = icon::again}))
    page.for_who = who::BeginAfresh{};
}

void change_pupil_button(Page& page, Stack& stack, std::string_view name) {
  if (centred_button(page, stack, name, {.icon = icon::swap})) page.pupil_change.emplace();
}

void draw_goal_progress(Page& page, Rect rect, const Goal& goal) {
  const int done = goal.progress.finished;
  const std::string count = page.words("{0} of {1} done", done, goal.questions);
  const bool is_one_line = rect.height < target_size;
  const float size = rect.height >= control_size ? large_size : body_size;
  text(page,
       is_one_line ? rect.cut_left(std::min(page.typeface.width(count, size) + space::hair, rect.width), space::s)
                   : rect.cut_top(line_height(size), space::hair),
       count, {.size = size, .align = Align::centre, .key = "goal"});
  if (is_one_line) rect.cut_right(space::s);
  if (rect.width >= picture::mark)
    progress_bar(page, rect.inset(0, is_one_line ? space::s : space::hair), page.words("Goal"), done, goal.questions);
}

void draw_players_work(Page& page, Rect rect, Seat seat, std::optional<Seat> player) {
  const Rect change = Rect::around(rect.cut_right(target_size, space::xs).centre(), target_size, target_size);
  text(page, rect, page.words("This work is for {0}.", page.shared.name_of(page.shared.who.pupil(seat))),
       {.colour = page.theme.soft_ink, .align = Align::centre, .key = "whose work"});
  if (button(page, change, page.words("Change pupil"), {.icon = icon::swap, .label = ""})) page.pupil_change = {player};
}

bool draw_start_card(Page& page, Stack& body, std::string_view work, const std::optional<Goal>& goal) {
  const Shared& shared = page.shared;
  const bool guest = shared.pupil == guest_id;
  body.narrow(column::card);
  Card card(page, body);
  Stack& inside = card.inside;
  // Under another card, a phone has room only for the words.
  if (!page.viewport.cramped() && inside.y + (2 * picture::xl) <= page.viewport.height) {
    Rect pair = inside.take_middle((2 * picture::m) + space::l, picture::m);
    draw_emblem(page, pair.cut_left(picture::m, space::l), emblem_of(shared, shared.pupil));
    draw_companion(page, pair, current_companion(page));
  }
  text(page, inside, page.words("This work is for {0}.", shared.name_of(shared.pupil)),
       {.size = page.viewport.pick(body_size, title_size), .align = Align::centre, .role = Role::heading});
  // An offer of the guest's run comes first.
  const std::optional<Move>& move = shared.who.move();
  ButtonStyle start = step_style(page, !move || move->stage != Move::Stage::asked);
  start.icon = icon::play;
  start.attention_count = start.look == Look::primary ? 1 : 0;
  const bool started = shared.history.loaded() && centred_button(page, inside, page.words("Start"), start);
  change_pupil_button(page, inside, guest ? page.words("Choose my name") : page.words("That's not me"));
  if (const std::string title = link_title(shared); !title.empty() && title != work)
    text(page, inside, title, {.size = large_size, .colour = page.theme.blue.strong, .align = Align::centre});
  text(page, inside, work, {.colour = page.theme.soft_ink, .align = Align::centre});
  if (goal && shared.history.loaded()) draw_goal_progress(page, inside.take(big_control_size), *goal);
  const bool goes_on =
      !goal && guest && shared.who.work().resumes_today && count_answers(shared.who.work_done(shared)) > 0;
  if (goes_on) text(page, inside, page.words("A guest has practised here today."), {.align = Align::centre});
  if (goes_on || (goal && goal->is_under_way)) afresh_button(page, inside);
  draw_handing_in(page, inside, Urge::quiet);
  return started;
}

void draw_assignment_hand_in(Page& page, Stack& stack) {
  const bool guest = page.shared.pupil == guest_id;
  // What a guest hands in can no longer be claimed, so the name is the obvious step.
  const bool needs_name = guest && !page.shared.who.handing_in.way;
  if (needs_name) {
    text(page, stack, page.words("Choose your name first, so that your teacher knows whose work this is."),
         {.align = Align::centre});
    if (centred_button(page, stack, page.words("Choose my name"), step_style(page, true))) page.pupil_change.emplace();
  }
  draw_handing_in(page, stack, needs_name ? Urge::quiet : Urge::next_step, guest);
}

bool draw_goal_reached(Page& page, Stack& body, const Goal& goal) {
  const Words& words = page.words;
  body.narrow(column::card);
  Card card(page, body);
  Stack& inside = card.inside;
  if (!page.viewport.cramped()) draw_three_stars(page, inside.take(page.viewport.pick(0, picture::s, picture::m)));
  text(page, inside, words("You reached your goal!"),
       {.size = title_size, .colour = page.theme.green.strong, .align = Align::centre, .role = Role::heading});
  text(page, inside, words("Right first time: {0} of {1}", goal.progress.right_first_time, goal.progress.finished),
       {.size = large_size, .align = Align::centre});
  draw_assignment_hand_in(page, inside);
  const bool goes_on = centred_button(page, inside, words("Keep practising"));
  if (page.shared.pupil == guest_id) afresh_button(page, inside);
  return goes_on;
}

}  // namespace tallystick
