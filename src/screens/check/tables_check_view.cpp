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
void draw_place(Page& page, Stack& stack, const TablesCheck& screen) {
  const CheckTerms& terms = screen.terms;
  const int answered = static_cast<int>(screen.check.answers.size());
  const int counted = static_cast<int>(screen.check.counted().size());
  text(page, stack,
       answered < terms.warm_up ? page.words("Warm-up {0} of {1}", answered + 1, terms.warm_up)
                                : page.words("Question {0} of {1}", counted + 1, terms.questions),
       {.size = large_size, .align = Align::centre, .key = "place"});
  progress_bar(page, stack.take_middle(column::side, picture::mark), page.words("Tables Check"), counted,
               terms.questions);
}

void draw_asking(Page& page, Stack& body, const TablesCheck& screen, CheckAction& action) {
  auto [answering, side] = draw_question(page, body, screen.round.question);
  if (answering) action = *answering;
  {
    Card card(page, side);
    draw_place(page, card.inside, screen);
    if (!screen.terms.seconds && centred_button(page, card.inside, page.words("Skip"), {.icon = icon::forward}))
      action = TablesCheck::Skip{};
  }
  body.clear(side);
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
  draw_place(page, inside, screen);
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

template <>
void View<TablesCheck>::draw_icon(Page& page, const Rect& rect, const Hue& /*hue*/) {
  page.paint.picture(rect, Art::stopwatch);
}

template ScreenKind kind_of<TablesCheck>();

}  // namespace tallystick
