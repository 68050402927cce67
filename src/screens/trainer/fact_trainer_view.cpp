#include <algorithm>

#include "screens/opened.h"
#include "screens/parts/goal_view.h"
#include "screens/parts/lesson/step_words.h"
#include "screens/parts/question/question_view.h"
#include "screens/trainer/fact_trainer.h"
#include "screens/trainer/start_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/pictures/stars.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using TrainerAction = std::optional<FactTrainer::Action>;

void draw_session_progress(Page& page, Stack& side, const FactTrainer& screen, float least_height) {
  Card card(page, side, {.least_height = least_height});
  Stack& inside = card.inside;
  if (screen.goal) {
    draw_goal_progress(page, inside, *screen.goal);
  } else {
    const std::string name = page.words("Today's practice");
    paint_text(page, inside, name, {.size = large_size, .align = Align::centre});
    progress_bar(page, inside.take(picture::mark), name, static_cast<int>(screen.session.progress() * 100), 100);
    if (screen.on_path) {
      const PathPlace& place = screen.session.place();
      text(page, inside, place.probe ? page.words("Finding your step") : step_name(page.words, place.step),
           {.colour = page.theme.soft_ink, .align = Align::centre, .key = "path"});
    }
  }
  const int stars = screen.session.summary().stars_earned;
  if (least_height > 0 || stars > 0) {
    const Rect sky = inside.take(std::max(card.spare_height() - inside.gap - picture::icon, picture::icon));
    if (screen.question.is_typing) {
      text(page, sky, page.words("Warm up your fingers first."),
           {.colour = page.theme.soft_ink, .align = Align::centre});
    } else if (stars == 0) {
      text(page, sky, page.words("Every ten questions earn you a star."),
           {.colour = page.theme.soft_ink, .align = Align::centre});
    } else {
      draw_stars(page, sky, stars, page.motion(screen.star_earned_at, 500));
      describe_picture(page, sky, page.words.plural("{0} new star", "{0} new stars", stars));
    }
  }
  draw_way_to_star(page, inside, screen.session.mastery().reward());
}

void draw_facts(Page& page, Stack& stack, const std::string& title, const std::vector<Fact>& facts, const Hue& hue) {
  constexpr std::size_t most_shown = 5;
  if (facts.empty()) return;
  text(page, stack, title, {.colour = hue.strong});
  stack.keep_close();
  Flow flow(stack);
  for (std::size_t i = 0; i < std::min(facts.size(), most_shown); ++i) {
    const std::string fact = fact_text(facts[i].problem());
    const Rect chip = flow.take(page.typeface.width(fact, body_size) + space::xl, picture::icon);
    page.paint.box(chip, hue.tint, chip.height / 2);
    text(page, chip, fact, {.align = Align::centre});
  }
}

void draw_step_reached(Page& page, Stack& stack, const PathPlace& before, const PathPlace& after) {
  if (after.probe) return;
  const std::string name = step_name(page.words, after.step);
  const bool moved_up = !before.probe && after.step > before.step;
  text(page, stack,
       after.finished ? page.words("You know every step!")
       : moved_up     ? page.words("You moved up! Next: {0}", name)
                      : page.words("Your step: {0}", name),
       {.colour = page.theme.blue.strong, .align = Align::centre});
}

void draw_summary(Page& page, Stack& stack, const FactTrainer& screen, TrainerAction& action) {
  const Words& words = page.words;
  const SessionSummary summary = screen.session.summary();
  Card card(page, stack);
  Stack& inside = card.inside;
  text(page, inside, words("Done for today"),
       {.size = page.viewport.pick(title_size, display_size),
        .colour = page.theme.green.strong,
        .align = Align::centre,
        .role = Role::heading});
  feedback_line(page, inside, screen.question.entry.feedback,
                {.size = large_size, .align = Align::centre, .key = "feedback"});
  if (summary.stars_earned > 0) {
    const Rect sky = inside.take(page.viewport.pick(picture::icon, picture::s));
    draw_stars(page, sky, summary.stars_earned);
    describe_picture(page, sky, words.plural("{0} new star", "{0} new stars", summary.stars_earned));
  }
  if (!screen.goal) {
    text(page, inside, words("Right first time: {0} of {1}", summary.right_first_time, summary.questions),
         {.size = page.viewport.pick(body_size, large_size), .align = Align::centre});
  }
  if (screen.place) draw_step_reached(page, inside, *screen.place, screen.session.place());
  draw_facts(page, inside,
             words.plural("You know {0} more fact!", "You know {0} more facts!", std::ssize(summary.newly_fluent)),
             summary.newly_fluent, page.theme.green);
  draw_facts(page, inside, words("We will come back to these:"), summary.to_work_on, page.theme.blue);
  inside.y += space::xs;
  const Columns buttons(inside, !screen.goal && inside.columns_of(column::name) >= 2);
  link_button(page, buttons.left.take(control_size), words("My progress"), page.shared.link_to("progress"),
              {.look = screen.goal ? Look::plain : Look::primary, .hue = &page.theme.green});
  if (!screen.goal && button(page, buttons.right.take(control_size), words("Keep practising")))
    action = FactTrainer::Start{};
}

void draw_finish(Page& page, Stack& body, const FactTrainer& screen, TrainerAction& action) {
  if (!screen.goal) {
    body.narrow(column::card);
    draw_summary(page, body, screen, action);
    return;
  }
  // A goal that was reached on an earlier visit has no session to sum up.
  const bool has_summary = screen.session.summary().questions > 0;
  const Columns cards(body, has_summary && body.columns_of(column::side) >= 2);
  const auto finish = draw_goal_reached(page, cards.left, *screen.goal);
  if (finish == Finish::hand_in) action = FactTrainer::HandIn{};
  if (finish == Finish::go_on) action = FactTrainer::Start{};
  if (has_summary) draw_summary(page, cards.right, screen, action);
}

}  // namespace

template <>
void View<FactTrainer>::draw(Page& page, Stack& body, const FactTrainer& screen, TrainerAction& action) {
  if (screen.stage == FactTrainer::Stage::waiting) {
    action = draw_trainer_start(page, body, screen);
  } else if (screen.stage == FactTrainer::Stage::finished) {
    draw_finish(page, body, screen, action);
  } else {
    auto [answering, side] = draw_question(page, body, screen.question);
    if (answering) action = *answering;
    draw_session_progress(page, side, screen,
                          screen.question.help.is_on_show() ? 0 : std::max(body.bottom() - side.y, 0.0F));
    body.clear(side);
  }
}

template <>
void View<FactTrainer>::draw_icon(Page& page, const Rect& rect, const Hue& hue) {
  sketch(page.paint, rect, "o50 50 47 O50 50 37 o50 50 28 O50 50 18 o50 50 9", hue.strong, page.theme.on_strong);
}

template ScreenKind kind_of<FactTrainer>();

}  // namespace tallystick
