#include "app/tutor_settings.h"
#include "screens/minute/weekly_minute.h"
#include "screens/opened.h"
#include "screens/parts/handing_in_view.h"
#include "screens/parts/lesson/step_words.h"
#include "screens/parts/question/question_view.h"
#include "screens/parts/round/goal_view.h"
#include "ui/paint/sketch.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using MinuteAction = std::optional<WeeklyMinute::Action>;

// It has no clock, which would only hurry an anxious child.
void draw_asking(Page& page, Stack& body, const WeeklyMinute& screen, MinuteAction& action) {
  auto [answering, panel, is_tall] = draw_question(page, body, screen.round.question);
  if (answering) action = *answering;
  const ButtonStyle style{.icon = icon::forward};
  if (!is_tall) panel = Rect::around(panel.centre(), panel.width, target_size);
  const Rect skip = is_tall ? panel.cut_bottom(target_size, space::s)
                            : panel.cut_right(button_size(page, page.words("Skip"), style, panel.width).x, space::xs);
  if (is_tall) page.paint.picture(panel.cut_top(panel.height - big_control_size, space::xs), Art::stopwatch);
  text(page, panel, page.words("Keep going!"), {.colour = page.theme.soft_ink, .align = Align::centre});
  if (button(page, skip, page.words("Skip"), style)) action = WeeklyMinute::Skip{};
}

void draw_result(Page& page, Stack& body, const WeeklyMinute& screen) {
  const Words& words = page.words;
  const Shared& shared = page.shared;
  body.narrow(column::card);
  Card card(page, body);
  Stack& inside = card.inside;
  const bool is_best = screen.best_before && screen.digits > *screen.best_before;
  if (!page.viewport.cramped()) page.paint.picture(inside.take(picture::s), is_best ? Art::trophy : Art::stopwatch);
  text(page, inside, words("The minute is over!"),
       {.size = title_size, .colour = page.theme.green.strong, .align = Align::centre, .role = Role::heading});
  text(page, inside, words("Digits right: {0}", screen.digits),
       {.size = large_size, .align = Align::centre, .role = Role::status, .key = "question"});
  text(page, inside, is_best ? words("That is your best yet!") : words("There is a new one next week."),
       {.align = Align::centre});
  if (shared.timer.length) return;
  link_button(page, inside.take_middle(column::side, control_size), words("Today's practice"),
              todays_link(shared, shared.pupil),
              {.look = Look::primary, .hue = &page.theme.green, .size = large_size, .attention_count = 1});
  draw_handing_in(page, inside, Urge::quiet);
}

}  // namespace

template <>
void View<WeeklyMinute>::draw(Page& page, Stack& body, const WeeklyMinute& screen, MinuteAction& action) {
  if (screen.round.stage == Round::Stage::finished) return draw_result(page, body, screen);
  if (screen.round.stage != Round::Stage::waiting) return draw_asking(page, body, screen, action);
  const std::string rules = minute_mix_name(page.words, screen.mix(page.shared)) + "\n" +
                            page.words("Answer as many as you can in one minute.") + "\n" +
                            page.words("If you are stuck, press Skip.");
  if (draw_start_card(page, body, rules, std::nullopt)) action = WeeklyMinute::Start{};
}

template ScreenKind kind_of<WeeklyMinute>();

}  // namespace tallystick
