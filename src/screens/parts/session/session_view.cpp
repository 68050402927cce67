#include "screens/parts/session/session_view.h"

#include <algorithm>

#include "screens/parts/goal_view.h"
#include "screens/parts/handing_in_view.h"
#include "screens/parts/lesson/step_words.h"
#include "screens/parts/question/question_view.h"
#include "ui/pictures/pictures.h"
#include "ui/pictures/stars.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

void draw_session_progress(Page& page, Stack& side, const Session& session, const std::optional<Goal>& goal,
                           float least_height) {
  Card card(page, side, {.least_height = least_height});
  Stack& inside = card.inside;
  if (goal) {
    draw_goal_progress(page, inside, *goal);
  } else {
    const std::string name = page.words("Today's practice");
    paint_text(page, inside, name, {.size = large_size, .align = Align::centre});
    progress_bar(page, inside.take(picture::mark), name, static_cast<int>(session.trainer.progress() * 100), 100);
    if (session.first_place) {
      const PathPlace& place = session.trainer.place();
      text(page, inside, place.probe ? page.words("Finding your step") : step_name(page.words, place.step),
           {.colour = page.theme.soft_ink, .align = Align::centre, .key = "path"});
    }
  }
  const int stars = session.trainer.summary().stars_earned;
  if (least_height > 0 || stars > 0) {
    const Rect sky = inside.take(std::max(card.spare_height() - inside.gap - picture::icon, picture::icon));
    if (session.question.is_typing) {
      text(page, sky, page.words("Warm up your fingers first."),
           {.colour = page.theme.soft_ink, .align = Align::centre});
    } else if (stars == 0) {
      text(page, sky, page.words("Every ten questions earn you a star."),
           {.colour = page.theme.soft_ink, .align = Align::centre});
    } else {
      draw_stars(page, sky, stars, page.motion(session.star_earned_at, 500));
      describe_picture(page, sky, page.words.plural("{0} new star", "{0} new stars", stars));
    }
  }
  draw_way_to_star(page, inside, session.trainer.mastery().reward());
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

}  // namespace

std::optional<Question::Action> draw_session(Page& page, Stack& body, const Session& session,
                                             const std::optional<Goal>& goal) {
  auto [answering, side] = draw_question(page, body, session.question);
  draw_session_progress(page, side, session, goal,
                        session.question.help.is_on_show() ? 0 : std::max(body.bottom() - side.y, 0.0F));
  body.clear(side);
  return answering;
}

bool draw_session_end(Page& page, Stack& stack, const Session& session, bool beside_goal) {
  const Words& words = page.words;
  const SessionSummary summary = session.trainer.summary();
  Card card(page, stack);
  Stack& inside = card.inside;
  text(page, inside, words("Done for today"),
       {.size = page.viewport.pick(title_size, display_size),
        .colour = page.theme.green.strong,
        .align = Align::centre,
        .role = Role::heading});
  feedback_line(page, inside, session.question.entry.feedback,
                {.size = large_size, .align = Align::centre, .key = "feedback"});
  if (summary.stars_earned > 0) {
    const Rect sky = inside.take(page.viewport.pick(picture::icon, picture::s));
    draw_stars(page, sky, summary.stars_earned);
    describe_picture(page, sky, words.plural("{0} new star", "{0} new stars", summary.stars_earned));
  }
  if (!beside_goal && summary.questions > 0) {
    text(page, inside, words("Right first time: {0} of {1}", summary.right_first_time, summary.questions),
         {.size = page.viewport.pick(body_size, large_size), .align = Align::centre});
  }
  if (session.first_place) draw_step_reached(page, inside, *session.first_place, session.trainer.place());
  draw_facts(page, inside,
             words.plural("You know {0} more fact!", "You know {0} more facts!", std::ssize(summary.newly_fluent)),
             summary.newly_fluent, page.theme.green);
  draw_facts(page, inside, words("We will come back to these:"), summary.to_work_on, page.theme.blue);
  inside.y += space::xs;
  bool goes_on = false;
  {
    const Columns buttons(inside, !beside_goal && inside.columns_of(column::name) >= 2);
    link_button(page, buttons.left.take(control_size), words("My progress"), page.shared.link_to("progress"),
                {.look = beside_goal ? Look::plain : Look::primary, .hue = &page.theme.green});
    goes_on = !beside_goal && button(page, buttons.right.take(control_size), words("Keep practising"));
  }
  if (!beside_goal) draw_handing_in(page, inside, Urge::quiet);
  return goes_on;
}

std::string place_text(const Words& words, const std::optional<PathPlace>& place) {
  if (!place) return {};
  if (place->probe) return words("First we find your step. Just do your best.");
  if (place->finished) return words("You know every step!");
  return words("Step {0} of {1} on your path", place->step, path_length) + "\n" + step_name(words, place->step);
}

}  // namespace tallystick
