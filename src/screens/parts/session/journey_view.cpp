#include "screens/parts/session/journey_view.h"

#include <algorithm>
#include <array>

#include "app/tutor_settings.h"
#include "screens/parts/question/stage.h"
#include "screens/parts/session/week_view.h"
#include "screens/parts/world_view.h"
#include "ui/pictures/pictures.h"
#include "ui/scenes/trail.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

std::string remark_text(const Page& page, const Remark& remark, const Travels& travels) {
  const Words& words = page.words;
  const std::string fact = display_text(remark.fact.problem());
  constexpr std::array arrivals{translatable("Look what we found!"),
                                translatable("A surprise!"),
                                translatable("What a find!"),
                                translatable("A rare find!"),
                                translatable("This one is my favourite."),
                                translatable("Look at this!"),
                                translatable("Well spotted!")};
  switch (remark.kind) {
    case Remark::Kind::arrival:
      if (page.world.kind == World::Kind::calm) return words("Part {0} of {1} done", remark.number, legs_a_journey);
      if (remark.number == legs_a_journey - 1) return words("One more stop to go!");
      return words(arrivals[static_cast<std::size_t>((3 * travels.days) + remark.number - 1) % arrivals.size()]);
    case Remark::Kind::longest_run:
      return words("{0} in a row. Your best ever!", remark.number);
    case Remark::Kind::run:
      return words("{0} in a row!", remark.number);
    case Remark::Kind::comeback:
      return remark.number == 1 ? words("{0} was tricky yesterday. Not today!", fact)
                                : words("{0} was tricky last time. Not today!", fact);
    case Remark::Kind::milestone:
      return words("{0} right answers so far!", remark.number);
    case Remark::Kind::quickest:
      return words("Your quickest {0} yet!", fact);
    case Remark::Kind::kept_trying:
      break;
  }
  return words("You kept trying, and got it!");
}

Art art_of(const Page& page, const Remark& remark, const Travels& travels) {
  // By Remark::Kind, after the arrival.
  constexpr std::array signs{Art::trophy,         Art::fire,      Art::flexed_biceps,
                             Art::hundred_points, Art::stopwatch, Art::thumbs_up};
  return remark.kind == Remark::Kind::arrival ? find_of(page.world, travels, remark.number)
                                              : signs[static_cast<std::size_t>(remark.kind) - 1];
}

// Beside the companion, on the side that has more room. It covers neither the stops ahead nor the finds behind.
Rect bubble_beside(const Page& page, const Rect& scene, const Rect& companion, const std::string& content) {
  const float width = page.typeface.width(content, large_size) + target_size + space::xl;
  const bool is_ahead = companion.centre().x < scene.centre().x;
  const float room = is_ahead ? scene.right() - companion.right() : companion.x - scene.x;
  Rect bubble{0, scene.bottom() - target_size - space::xs - space::hair, std::min(width, room - space::xl - space::xs),
              target_size};
  if (is_ahead) bubble.y = scene.y + space::xs + space::hair;
  bubble.x = is_ahead ? companion.right() + space::xl : companion.x - space::xl - bubble.width;
  return bubble;
}

}  // namespace

bool has_room_for_scene(const Page& page, const Stack& body, float below) {
  return page.world.kind != World::Kind::calm && has_roomy_stage(page.viewport, body) &&
         body.y + trail_height + below <= page.viewport.height;
}

void draw_journey(Page& page, const Rect& rect, const Session& session, const Round& round) {
  const Journey& journey = session.journey;
  const bool is_over = round.stage == Round::Stage::finished;
  const std::optional<Remark> remark = is_over ? std::nullopt : journey.remark;
  const std::string content = remark ? remark_text(page, *remark, journey.travels) : "";
  const float progress = is_over ? 1 : session.progress(round);
  const bool is_calm = page.world.kind == World::Kind::calm;
  // The picture's words are painted, so these two say them.
  Rect rest = rect;
  page.add(Role::status, content, rest.cut_top(content.empty() ? 0 : space::hair), "remark").font_size = 1;
  if (!round.goal) {
    Node& bar = page.add(Role::progress, page.words("Today's practice"), rest);
    bar.value = std::to_string(static_cast<int>(progress * 100));
    bar.hint = is_calm ? "" : Visit::of(page.world, journey.travels.weeks).name(page.words);
    bar.flags = Node::bare;
  }
  const Trail trail{journey.travels, progress, is_over ? std::nullopt : Reaction::to(round.question.entry.feedback),
                    remark && remark->kind == Remark::Kind::arrival, journey.is_remark_new()};
  const bool is_high = rect.height >= trail_height;
  const bool is_scene = is_high && width_class(rect.width) >= Width::tablet;
  const float lead = is_calm ? 0 : target_size;
  const bool fits =
      text_height(page, content, body_size, rect.width - lead - space::s) <= 2 * line_height(body_size) + 1;
  const bool has_strip = remark && !is_scene && fits && (is_high || journey.is_remark_new());
  Rect scene = rect;
  Rect bubble = has_strip && is_high ? scene.cut_bottom(control_size - space::hair) : rect;
  if (is_high || !has_strip) {
    const Rect companion = paint_trail(page, scene, trail);
    if (is_scene) bubble = bubble_beside(page, rect, companion, content);
  }
  if (!remark || (!is_scene && !has_strip)) return;
  const Hue& hue = is_calm ? page.theme.blue : page.theme.gold;
  const float radius = is_scene ? bubble.height / 2 : corner::m;
  if (is_scene) page.paint.box(bubble.inset(-space::hair), hue.strong, radius + space::hair);
  page.paint.box(bubble, is_scene ? page.theme.card : hue.tint, radius);
  bubble = bubble.inset(space::xs, 0);
  if (!is_calm) page.paint.picture(bubble.cut_left(lead).inset(space::xs), art_of(page, *remark, journey.travels));
  // Two lines are a little taller than a strip.
  paint_text(page,
             Rect::around(bubble.centre(), bubble.width,
                          is_scene ? bubble.height : std::max(bubble.height, control_size - space::hair)),
             content, {.size = is_scene ? large_size : body_size, .align = Align::centre});
}

void draw_outset(Page& page, Stack& stack, const Session& session) {
  Card card(page, stack, {.padding = page.viewport.pick(space::s, space::m)});
  Stack& inside = card.inside;
  inside.gap = space::s;
  const Travels& travels = session.journey.travels;
  if (page.world.kind != World::Kind::calm) {
    const Visit visit = Visit::of(page.world, travels.weeks);
    heading(page, inside, visit.name(page.words), Align::centre);
    paint_place(page, inside.take(page.viewport.pick(picture::m, picture::m, picture::l + space::xl)), visit);
    paint_trail(page, inside.take(control_size), {.travels = travels});
    if (visit.place->fact != nullptr)
      text(page, inside, page.words(visit.place->fact), {.colour = page.theme.soft_ink, .align = Align::centre});
  }
  draw_days(page, inside, session.days_this_week, planned_days(page.shared));
  draw_world_choice(page, inside.take_middle(column::side + picture::s, target_size));
}

}  // namespace tallystick
