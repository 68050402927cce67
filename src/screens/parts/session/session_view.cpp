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
#include "ui/scenes/trees.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

void draw_days_bar(Page& page, const Rect& rect, const Session& session) {
  progress_bar(page, rect, page.words("Today's practice"), static_cast<int>(session.trainer.progress() * 100), 100);
}

void draw_new_stars(Page& page, const Rect& rect, const Session& session) {
  const int stars = session.trainer.summary().stars_earned;
  draw_stars(page, rect, stars, page.motion(session.star_earned_at, 500));
  describe_picture(page, rect, page.words.plural("{0} new star", "{0} new stars", stars));
}

void draw_session_strip(Page& page, Rect panel, const Session& session, const Round& round) {
  panel = Rect::around(panel.centre(), panel.width, target_size);
  panel.cut_right(space::xs);
  if (session.trainer.summary().stars_earned > 0)
    draw_new_stars(page,
                   panel.cut_right(round.goal ? target_size : picture::s + space::s, space::xs).inset(0, space::hair),
                   session);
  if (round.goal) return draw_goal_progress(page, panel, *round.goal);
  draw_days_bar(page, panel.inset(space::hair, space::m), session);
}

void draw_session_panel(Page& page, Rect panel, const Session& session, const Round& round) {
  if (round.goal) {
    draw_goal_progress(page, panel.cut_top(control_size, space::s), *round.goal);
  } else {
    draw_days_bar(page, panel.cut_top(picture::mark, space::xs), session);
    Stack name = Stack::in(panel, space::xs);
    const PathPlace& place = session.trainer.place();
    if (session.first_place) {
      std::string work = place.is_trial ? page.words("Finding your step") : step_name(page.words, place.step);
      if (session.skills) work = page.words(session.skills->asked.skill->name);
      text(page, name, work, {.colour = page.theme.soft_ink, .align = Align::centre, .key = "path"});
    }
    panel.cut_top(name.y - panel.y);
  }
  Stack foot = Stack::in(panel.cut_bottom(picture::icon, space::xs));
  constexpr float plant = picture::icon + space::xs;
  const float rows = panel.height >= (2 * plant) + picture::s + space::m ? 2 : 1;
  if (panel.height >= plant + picture::s) {
    const Rect bed = panel.cut_top((rows * plant) + space::s, space::xs);
    if (session.skills) {
      const std::vector<SkillStanding>& trees = session.skills->standings.all();
      paint_tree(page, bed, *std::ranges::find(trees, session.skills->asked.skill, &SkillStanding::skill));
    } else {
      draw_border(page, bed, session.news.grown, plant);
    }
  }
  if (session.trainer.summary().stars_earned > 0) {
    draw_new_stars(page, panel, session);
  } else {
    const std::string advice = round.question.is_typing ? page.words("Warm up your fingers first.")
                                                        : page.words("Every minute of trying earns you a star.");
    if (text_height(page, advice, body_size, panel.width) <= panel.height)
      text(page, panel, advice, {.colour = page.theme.soft_ink, .align = Align::centre});
  }
  draw_way_to_star(page, foot, session.trainer.mastery().reward());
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
  if (after.is_trial || (after.knows_every_step && current_skill_plan(page.shared).is_on())) return;
  const std::string name = step_name(page.words, after.step);
  const bool moved_up = !before.is_trial && after.step > before.step;
  text(page, stack,
       after.knows_every_step ? page.words("You know every step!")
       : moved_up             ? page.words("You moved up! Next: {0}", name)
                              : page.words("Your step: {0}", name),
       {.align = Align::centre});
}

void draw_what_grew(Page& page, Stack& stack, const Session& session) {
  const GardenNews& news = session.news;
  if (const int trees = std::min(static_cast<int>(session.trees_grown.size()), 4); trees > 0) {
    const Rect row = stack.take_middle(as_float(trees) * picture::s, picture::s);
    for (int i = 0; i < trees; ++i)
      paint_tree(page, row.column(i, trees, 0), session.trees_grown[static_cast<std::size_t>(i)]);
  }
  for (const int step : news.finished_steps) page.paint.picture(stack.take(picture::s), animal_of_bed(step).art);
  for (const std::string& sentence : news_text(page.words, session))
    text(page, stack, sentence, {.size = page.viewport.pick(body_size, body_size, large_size), .align = Align::centre});
  if (news.grown.empty()) return;
  // The best of them, large. The sentence has the count.
  const float side = page.viewport.pick(target_size, control_size, picture::s);
  const int count = static_cast<int>(news.grown.size());
  const bool one_row = static_cast<float>(count) * side <= stack.width - space::xl;
  const float width = one_row ? (static_cast<float>(count) * side) + space::xl : stack.width;
  draw_border(page, stack.take_middle(width, (one_row ? side : 2 * side) + space::m), news.grown, side);
}

WayOn draw_ways_on(Page& page, Stack& stack, bool beside_goal, bool has_classmates) {
  const Words& words = page.words;
  const bool is_due = !beside_goal && is_work_due(page.shared);
  if (is_due) draw_handing_in(page, stack, Urge::next_step);
  link_button(page, stack.take_middle(column::side, is_due ? target_size : control_size), words("My garden"),
              page.shared.link_to("garden"),
              {.look = beside_goal || is_due ? Look::plain : Look::primary,
               .hue = &page.theme.green,
               .size = is_due ? body_size : large_size,
               .art = Art::sunflower});
  WayOn chosen = WayOn::none;
  if (beside_goal) return chosen;
  if (has_classmates &&
      button(page, stack.take_middle(column::side, target_size), words("Next pupil's turn"), {.icon = icon::swap}))
    chosen = WayOn::next_pupil;
  if (button(page, stack.take_middle(column::side, target_size), words("Keep practising"),
             {.hue = &page.theme.green, .icon = icon::play}))
    chosen = WayOn::keep_practising;
  if (!is_due) draw_handing_in(page, stack, Urge::quiet);
  return chosen;
}

void draw_praise(Page& page, Stack& stack, const Feedback& praise) {
  if (praise.text.empty() || praise.mood != Mood::good) {
    draw_companion(page, stack.take(page.viewport.pick(control_size, picture::s, picture::m)), current_companion(page));
    return;
  }
  Stack middle = stack;
  middle.narrow(column::name + picture::s);
  companion_says(
      page, middle, praise.text,
      {.words = {.size = large_size, .colour = page.theme.green.strong, .role = Role::status, .key = "feedback"},
       .side = page.viewport.pick(control_size, picture::s, picture::m),
       .hue = &page.theme.green,
       .glad_at = praise.given_at});
  stack.clear(middle);
}

void draw_growth(Page& page, Stack& stack, const Session& session) {
  draw_what_grew(page, stack, session);
  if (session.first_place) draw_step_reached(page, stack, *session.first_place, session.trainer.place());
}

void draw_score(Page& page, Stack& stack, const SessionSummary& summary, bool beside_goal) {
  const Words& words = page.words;
  if (summary.stars_earned > 0) {
    Rect sky = stack.take_middle(column::side, page.viewport.pick(picture::icon, picture::icon, picture::s));
    describe_picture(page, sky, words.plural("{0} new star", "{0} new stars", summary.stars_earned));
    page.paint.text(sky.cut_left(picture::s), "+" + std::to_string(summary.stars_earned), title_size,
                    page.theme.gold.strong);
    draw_stars(page, sky, summary.stars_earned);
  }
  if (!beside_goal && summary.questions > 0) {
    text(page, stack, words("Right first time: {0} of {1}", summary.right_first_time, summary.questions),
         {.align = Align::centre});
  }
}

}  // namespace

std::optional<Question::Action> draw_session(Page& page, Stack& body, const Session& session, const Round& round) {
  if (session.trainer.awaits_skills()) {
    body.narrow(column::card);
    Card card(page, body);
    draw_praise(page, card.inside, round.question.entry.feedback);
    text(page, card.inside, page.words("Now for your skills…"),
         {.size = large_size, .align = Align::centre, .role = Role::status, .key = "loading"});
    return std::nullopt;
  }
  const auto [answering, panel, is_tall] =
      draw_question(page, body, round.question, {.tall_panel = picture::xl + control_size});
  (is_tall ? draw_session_panel : draw_session_strip)(page, panel, session, round);
  return answering;
}

WayOn draw_session_end(Page& page, Stack& stack, const Session& session, const Round& round, bool has_classmates) {
  const bool beside_goal = round.goal.has_value();
  const Words& words = page.words;
  const SessionSummary summary = session.trainer.summary();
  const bool is_low = page.viewport.down() <= Height::low;
  stack.narrow(summary.questions > 0 || is_low ? column::text : column::card);
  Card card(page, stack);
  card.inside.gap = page.viewport.pick(space::xs, space::s, space::m);
  text(page, card.inside, words("Done for today"),
       {.size = page.viewport.pick(title_size, title_size, display_size),
        .colour = page.theme.green.strong,
        .align = Align::centre,
        .role = Role::heading});
  const Columns columns(card.inside,
                        card.inside.columns_of(column::side) >= 2 || (is_low && card.inside.room() >= Width::tablet));
  Stack& garden = columns.left;
  Stack& rest = columns.right;
  draw_praise(page, garden, round.question.entry.feedback);

  // What was won comes before the ways on, as far as they then stay in view.
  const auto fits = [&](const auto& draw) {
    return rest.y + height_of(page, rest.width, rest.gap,
                              [&](Page& trial, Stack& column) {
                                draw(trial, column);
                                draw_ways_on(trial, column, beside_goal, has_classmates);
                              }) <=
           page.viewport.height;
  };
  const auto score = [&](Page& on, Stack& column) { draw_score(on, column, summary, beside_goal); };
  const bool is_growth_first = columns.beside || fits([&](Page& trial, Stack& column) {
                                 draw_growth(trial, column, session);
                                 score(trial, column);
                               });
  if (is_growth_first) draw_growth(page, garden, session);
  const bool is_score_first = fits(score);
  if (is_score_first) score(page, rest);
  const WayOn chosen = draw_ways_on(page, rest, beside_goal, has_classmates);
  if (!is_score_first) score(page, garden);
  if (!is_growth_first) draw_growth(page, garden, session);
  draw_facts(page, garden, words("We will come back to these:"), summary.to_work_on, page.theme.blue);
  return chosen;
}

std::string place_text(const Shared& shared, const std::optional<PathPlace>& place) {
  const Words& words = shared.words;
  if (!place) return {};
  if (place->is_trial) return words("First, let's see what you know. Just do your best.");
  if (place->knows_every_step)
    return current_skill_plan(shared).is_on() ? words("You know your facts. Let's grow your skills!")
                                              : words("You know every step!");
  return words("Step {0} of {1} on your path", place->step, path_length) + "\n" + step_name(words, place->step);
}

}  // namespace tallystick
