#include "screens/parts/session/session_view.h"

#include <algorithm>

#include "screens/parts/handing_in_view.h"
#include "screens/parts/lesson/step_words.h"
#include "screens/parts/question/question_view.h"
#include "screens/parts/round/goal_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/pictures/stars.h"
#include "ui/scenes/companion.h"
#include "ui/scenes/plants.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

void draw_session_progress(Page& page, Stack& side, const Session& session, const Round& round, float least_height) {
  Card card(page, side, {.least_height = least_height});
  Stack& inside = card.inside;
  if (round.goal) {
    draw_goal_progress(page, inside, *round.goal);
  } else {
    const std::string name = page.words("Today's practice");
    paint_text(page, inside, name, {.size = large_size, .align = Align::centre});
    progress_bar(page, inside.take(picture::mark), name, static_cast<int>(session.trainer.progress() * 100), 100);
    if (session.first_place) {
      const PathPlace& place = session.trainer.place();
      text(page, inside, place.is_trial ? page.words("Finding your step") : step_name(page.words, place.step),
           {.colour = page.theme.soft_ink, .align = Align::centre, .key = "path"});
    }
  }
  const int stars = session.trainer.summary().stars_earned;
  if (least_height > 0) {
    constexpr float plant = picture::icon + space::s;
    draw_border(page, inside.take((2 * plant) + space::s), session.news.grown, plant);
  }
  if (least_height > 0 || stars > 0) {
    const Rect sky = inside.take(std::max(card.spare_height() - inside.gap - picture::icon, control_size));
    if (stars > 0) {
      draw_stars(page, sky, stars, page.motion(session.star_earned_at, 500));
      describe_picture(page, sky, page.words.plural("{0} new star", "{0} new stars", stars));
    } else {
      text(page, sky,
           round.question.is_typing ? page.words("Warm up your fingers first.")
                                    : page.words("Every minute of trying earns you a star."),
           {.colour = page.theme.soft_ink, .align = Align::centre});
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
  if (after.is_trial) return;
  const std::string name = step_name(page.words, after.step);
  const bool moved_up = !before.is_trial && after.step > before.step;
  text(page, stack,
       after.knows_every_step ? page.words("You know every step!")
       : moved_up             ? page.words("You moved up! Next: {0}", name)
                              : page.words("Your step: {0}", name),
       {.align = Align::centre});
}

void draw_what_grew(Page& page, Stack& stack, const GardenNews& news) {
  for (const int step : news.finished_steps) page.paint.picture(stack.take(picture::s), animal_of_bed(step).art);
  for (const std::string& sentence : news_text(page.words, news))
    text(page, stack, sentence, {.size = page.viewport.pick(body_size, body_size, large_size), .align = Align::centre});
  if (news.grown.empty()) return;
  // The best of them, large. The sentence has the count.
  const float side = page.viewport.pick(target_size, control_size, picture::s);
  const int count = static_cast<int>(news.grown.size());
  const bool one_row = static_cast<float>(count) * side <= stack.width - space::xl;
  const float width = one_row ? (static_cast<float>(count) * side) + space::xl : stack.width;
  draw_border(page, stack.take_middle(width, (one_row ? side : 2 * side) + space::m), news.grown, side);
}

// Gives whether the child would keep practising.
bool draw_ways_on(Page& page, Stack& stack, bool beside_goal) {
  const Words& words = page.words;
  link_button(page, stack.take_middle(column::side, control_size), words("My garden"), page.shared.link_to("garden"),
              {.look = beside_goal ? Look::plain : Look::primary,
               .hue = &page.theme.green,
               .size = large_size,
               .art = Art::sunflower});
  if (beside_goal) return false;
  const bool goes_on = button(page, stack.take_middle(column::side, target_size), words("Keep practising"),
                              {.hue = &page.theme.green, .icon = icon::play});
  draw_handing_in(page, stack, Urge::quiet);
  return goes_on;
}

}  // namespace

std::optional<Question::Action> draw_session(Page& page, Stack& body, const Session& session, const Round& round) {
  auto [answering, side] = draw_question(page, body, round.question);
  draw_session_progress(page, side, session, round,
                        round.question.help.is_on_show() ? 0 : std::max(body.bottom() - side.y, 0.0F));
  body.clear(side);
  return answering;
}

bool draw_session_end(Page& page, Stack& stack, const Session& session, const Round& round) {
  const bool beside_goal = round.goal.has_value();
  const Words& words = page.words;
  const SessionSummary summary = session.trainer.summary();
  stack.narrow(summary.questions > 0 ? column::text : column::card);
  Card card(page, stack);
  text(page, card.inside, words("Done for today"),
       {.size = page.viewport.pick(title_size, display_size),
        .colour = page.theme.green.strong,
        .align = Align::centre,
        .role = Role::heading});
  const Columns columns(card.inside, card.inside.columns_of(column::side) >= 2);
  Stack& garden = columns.left;
  Stack& rest = columns.right;
  const Feedback& praise = round.question.entry.feedback;
  if (praise.text.empty() || praise.mood != Mood::good) {
    draw_companion(page, garden.take(page.viewport.pick(control_size, picture::m)), current_companion(page));
  } else {
    Stack middle = garden;
    middle.narrow(column::name + picture::s);
    companion_says(
        page, middle, praise.text,
        {.words = {.size = large_size, .colour = page.theme.green.strong, .role = Role::status, .key = "feedback"},
         .side = page.viewport.pick(control_size, picture::s, picture::m),
         .hue = &page.theme.green,
         .glad_at = praise.given_at});
    garden.clear(middle);
  }
  draw_what_grew(page, garden, session.news);
  if (session.first_place) draw_step_reached(page, garden, *session.first_place, session.trainer.place());
  if (columns.beside)
    draw_facts(page, garden, words("We will come back to these:"), summary.to_work_on, page.theme.blue);

  if (summary.stars_earned > 0) {
    const std::string earned = words.plural("{0} new star", "{0} new stars", summary.stars_earned);
    Rect sky = rest.take_middle(column::side, page.viewport.pick(picture::icon, control_size, picture::s));
    describe_picture(page, sky, earned);
    page.paint.text(sky.cut_left(picture::s), "+" + std::to_string(summary.stars_earned), title_size,
                    page.theme.gold.strong);
    draw_stars(page, sky, summary.stars_earned);
  }
  if (!beside_goal && summary.questions > 0) {
    text(page, rest, words("Right first time: {0} of {1}", summary.right_first_time, summary.questions),
         {.align = Align::centre});
  }
  const bool goes_on = draw_ways_on(page, rest, beside_goal);
  if (!columns.beside)
    draw_facts(page, rest, words("We will come back to these:"), summary.to_work_on, page.theme.blue);
  return goes_on;
}

std::string place_text(const Words& words, const std::optional<PathPlace>& place) {
  if (!place) return {};
  if (place->is_trial) return words("First we find your step. Just do your best.");
  if (place->knows_every_step) return words("You know every step!");
  return words("Step {0} of {1} on your path", place->step, path_length) + "\n" + step_name(words, place->step);
}

}  // namespace tallystick
