#include "screens/check/result_view.h"
#include "screens/check/tables_check.h"
#include "screens/opened.h"
#include "screens/parts/drill_view.h"
#include "screens/parts/question/question_view.h"
#include "screens/parts/round/goal_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using CheckAction = std::optional<TablesCheck::Action>;

std::string rules_text(const Words& words, const TablesCheck& screen) {
  const std::optional<FactChoice>& facts = screen.facts;
  const CheckTerms& terms = screen.terms;
  std::string rules = facts ? facts_text(words, *facts) : words("Tables from 2 to 12");
  rules +=
      "\n" + (terms.seconds ? words.plural("{1} questions, with {0} second for each.",
                                           "{1} questions, with {0} seconds for each.", *terms.seconds, terms.questions)
                            : words("{0} questions. Take your time.", terms.questions));
  if (std::ssize(screen.check.answers) < terms.warm_up)
    rules += "\n" + words("A warm-up comes first. It does not count.");
  if (const auto& last = screen.last_finished)
    rules += "\n" + words("Last time: {0} of {1}", last->score(), last->terms.questions);
  return rules;
}

bool draw_start(Page& page, Stack& body, const TablesCheck& screen) {
  // As a goal, the card shows how far it has come, and lets a guest begin afresh.
  const Goal so_far{.questions = screen.terms.questions,
                    .progress = {.finished = static_cast<int>(screen.check.counted().size())},
                    .is_under_way = screen.has_work && page.shared.pupil == guest_id};
  const bool is_begun = so_far.is_under_way || !screen.check.answers.empty();
  return draw_start_card(page, body, rules_text(page.words, screen), is_begun ? std::optional(so_far) : std::nullopt);
}

// Of the question that is waiting, or comes next.
void draw_place(Page& page, Rect rect, const TablesCheck& screen, bool has_bar = true) {
  const CheckTerms& terms = screen.terms;
  const int answered = static_cast<int>(screen.check.answers.size());
  const int counted = static_cast<int>(screen.check.counted().size());
  const float size = rect.height >= control_size ? large_size : body_size;
  text(page, has_bar ? rect.cut_top(line_height(size), space::hair) : rect,
       answered < terms.warm_up ? page.words("Warm-up {0} of {1}", answered + 1, terms.warm_up)
                                : page.words("Question {0} of {1}", counted + 1, terms.questions),
       {.size = size, .align = Align::centre, .key = "place"});
  if (has_bar) progress_bar(page, rect.inset(0, space::hair), page.words("Tables Check"), counted, terms.questions);
}

// It is no status, or a screen reader would talk over the question.
void draw_time_left(Page& page, Rect rect, bool is_tall) {
  const int left = page.shared.timer.seconds_left(page.shared.now.active_milliseconds);
  const std::string words = page.words("Time left: {0}", left);
  if (is_tall) page.paint.picture(rect.cut_top(rect.height - line_height(title_size), space::hair), Art::stopwatch);
  text(page, rect, words,
       {.size = is_tall ? title_size : body_size,
        .colour = page.theme.orange.strong,
        .align = Align::centre,
        .key = "clock"});
}

void draw_asking(Page& page, Stack& body, const TablesCheck& screen, CheckAction& action) {
  auto [answering, panel, is_tall] = draw_question(page, body, screen.round.question);
  if (answering) action = *answering;
  const bool has_time_left = screen.terms.seconds && screen.shows_time_left;
  Rect skip;
  if (!screen.terms.seconds)
    skip = is_tall ? panel.cut_bottom(target_size, space::s) : panel.cut_right(target_size, space::xs);
  if (!is_tall) {
    panel = Rect::around(panel.centre(), panel.width, target_size);
    if (screen.terms.seconds) panel.cut_right(space::s);
  }
  const float place = is_tall ? big_control_size : panel.height / (has_time_left ? 2.0F : 1.0F);
  draw_place(page, panel.cut_top(place, is_tall ? space::s : 0), screen,
             is_tall || (screen.terms.seconds && !has_time_left));
  if (has_time_left) draw_time_left(page, panel, is_tall);
  ButtonStyle style{.icon = icon::forward};
  if (!is_tall) style.label = "";
  if (!screen.terms.seconds && button(page, skip, page.words("Skip"), style)) action = TablesCheck::Skip{};
}

// It has no box, so keys that come late go nowhere.
void draw_pause(Page& page, Stack& body, const TablesCheck& screen, CheckAction& action) {
  body.narrow(column::card);
  Card card(page, body);
  Stack& inside = card.inside;
  page.paint.picture(inside.take(page.viewport.pick(picture::icon, picture::m)), Art::stopwatch);
  // It shares the question's key, so that a screen reader reads each as it takes the other's place.
  text(page, inside, screen.pause_text(page.words),
       {.size = page.viewport.pick(body_size, large_size, title_size),
        .align = Align::centre,
        .role = Role::status,
        .key = "question"});
  const ButtonStyle next{.look = Look::primary,
                         .hue = &page.theme.green,
                         .size = large_size,
                         .attention_count = page.shared.timer.length ? 0 : 1};
  if (!screen.pause && centred_button(page, inside, page.words("Next"), next)) action = TablesCheck::Next{};
  draw_place(page, inside.take_middle(column::side, big_control_size), screen);
}

}  // namespace

template <>
void View<TablesCheck>::draw(Page& page, Stack& body, const TablesCheck& screen, CheckAction& action) {
  switch (screen.round.stage) {
    case Round::Stage::waiting:
      if (draw_start(page, body, screen)) action = TablesCheck::Start{};
      break;
    case Round::Stage::asking:
      draw_asking(page, body, screen, action);
      break;
    case Round::Stage::pausing:
      draw_pause(page, body, screen, action);
      break;
    case Round::Stage::finished:
      if (draw_check_result(page, body, screen)) action = TablesCheck::TryAgain{};
      break;
  }
}

template ScreenKind kind_of<TablesCheck>();

}  // namespace tallystick
