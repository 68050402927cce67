#include "screens/parts/session/session_view.h"

#include <algorithm>

#include "screens/parts/question/question_view.h"
#include "screens/parts/round/goal_view.h"
#include "screens/parts/session/closing_view.h"
#include "screens/parts/session/journey_view.h"
#include "ui/pictures/game_pictures.h"
#include "ui/pictures/pictures.h"
#include "ui/pictures/stars.h"
#include "ui/scenes/plants.h"
#include "ui/scenes/trail.h"
#include "ui/scenes/trees.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// What the question and its keys need under the scene.
constexpr float least_stage = 420;
constexpr float panel_under_scene = 164;

void draw_new_stars(Page& page, const Rect& rect, const Session& session) {
  const int stars = session.trainer.summary().stars_earned;
  if (stars == 0) return;
  draw_stars(page, rect, stars, page.motion(session.star_earned_at, answer_motion_milliseconds));
  describe_picture(page, rect, page.words.plural("{0} new star", "{0} new stars", stars));
}

void draw_session_strip(Page& page, Rect panel, const Session& session, const Round& round, bool has_scene) {
  panel = Rect::around(panel.centre(), panel.width, panel.height >= trail_height ? trail_height : target_size);
  if (!round.goal && !has_scene)
    return draw_journey(page, {panel.x - space::s, panel.y, panel.width + space::s, panel.height}, session, round);
  panel.cut_right(space::xs);
  draw_new_stars(page, panel.cut_right(round.goal ? target_size : panel.share(1, 2), space::xs).inset(0, space::hair),
                 session);
  if (round.goal) return draw_goal_progress(page, panel, *round.goal);
  Stack way = Stack::in(panel.inset(0, space::xs + space::hair));
  draw_way_to_star(page, way, session.trainer.mastery().reward());
}

// It has the panel to itself for a few answers.
void paint_find(Page& page, const Rect& panel, const Session& session, const Round& round, int leg) {
  const bool is_new = session.journey.is_remark_new();
  const float burst = is_new ? page.motion(round.question.entry.feedback.given_at, answer_motion_milliseconds) : 1;
  const float side = std::min(panel.height, picture::l);
  paint_confetti(page, panel, burst);
  page.paint.disc(panel.centre(), side / 2, light_theme().gold.tint);
  const float size = side * (burst < 0.6F ? 0.45F : 0.76F);
  page.paint.picture(Rect::around(panel.centre(), size, size), find_of(page.world, session.journey.travels, leg));
}

void draw_session_panel(Page& page, Rect panel, const Session& session, const Round& round, bool has_scene) {
  if (round.goal) draw_goal_progress(page, panel.cut_top(control_size, space::s), *round.goal);
  if (!round.goal && !has_scene) draw_journey(page, panel.cut_top(control_size, space::s), session, round);
  const std::optional<Remark>& remark = session.journey.remark;
  if (remark && remark->kind == Remark::Kind::arrival && page.world.kind != World::Kind::calm)
    return paint_find(page, panel, session, round, remark->number);

  Stack foot = Stack::in(panel.cut_bottom(picture::icon, space::xs));
  constexpr float plant = picture::icon + space::xs;
  const Rect stars = panel.cut_bottom(std::min(panel.height, target_size), space::xs);
  if (round.question.is_typing || (session.news.grown.empty() && !session.skills)) {
    const std::string advice =
        page.words(round.question.is_typing ? translatable("Warm up your fingers first.")
                                            : translatable("Every minute of trying earns you a star."));
    if (text_height(page, advice, body_size, panel.width) <= panel.height)
      text(page, panel, advice, {.colour = page.theme.soft_ink, .align = Align::centre});
  } else if (session.skills && panel.height >= plant) {
    const std::vector<SkillStanding>& trees = session.skills->standings.all();
    paint_tree(page, panel, *std::ranges::find(trees, session.skills->asked.skill, &SkillStanding::skill));
  } else if (panel.height >= plant + space::s) {
    draw_border(page, panel, session.news.grown, plant);
  }
  draw_new_stars(page, stars, session);
  draw_way_to_star(page, foot, session.trainer.mastery().reward());
}

}  // namespace

std::optional<Question::Action> draw_session(Page& page, Stack& body, const Session& session, const Round& round) {
  const bool has_scene = has_room_for_scene(page, body, least_stage);
  const Rect scene = has_scene ? body.take(trail_height) : Rect{};
  if (session.trainer.awaits_skills()) {
    if (has_scene) draw_journey(page, scene, session, round);
    body.narrow(column::card);
    Card card(page, body);
    draw_praise(page, card.inside, round.question.entry.feedback, !has_scene);
    text(page, card.inside, page.words("Now for your skills…"),
         {.size = large_size, .align = Align::centre, .role = Role::status, .key = "loading"});
    return std::nullopt;
  }
  const bool is_tall_phone = !has_roomy_stage(page.viewport, body) && page.viewport.down() == Height::tall;
  const bool has_own_scene = is_tall_phone && !round.goal && page.world.kind != World::Kind::calm;
  const auto [answering, panel, is_tall] =
      draw_question(page, body, round.question,
                    {.low_panel = has_own_scene ? trail_height : target_size,
                     .tall_panel = has_scene ? panel_under_scene : picture::xl + control_size,
                     .has_companion = !has_scene && round.goal});
  if (has_scene) draw_journey(page, scene, session, round);
  (is_tall ? draw_session_panel : draw_session_strip)(page, panel, session, round, has_scene);
  return answering;
}

std::string place_text(const Shared& shared, const std::optional<PathPlace>& place, bool has_goal) {
  const Words& words = shared.words;
  if (!place) return {};
  if (place->is_trial) return words("First, let's see what you know. Just do your best.");
  if (place->knows_every_step && current_skill_plan(shared).is_on())
    return words("You know your facts. Let's grow your skills!");
  if (place->knows_every_step) return words("You know every step!");
  return shared.world->kind == World::Kind::calm || has_goal ? "" : words("Five surprises are waiting on the way.");
}

}  // namespace tallystick
