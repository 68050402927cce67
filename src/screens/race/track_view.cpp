#include "screens/race/track_view.h"

#include <algorithm>

#include "ui/pictures/emblem.h"
#include "ui/pictures/game_pictures.h"
#include "ui/scenes/companion.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// In metres. It grows for a racer who would run off its end.
int track_length(const FactRace& race) {
  constexpr int shortest = 120;
  const int to_beat = race.last_run ? race.last_run->metres() : 0;
  const int furthest = std::max(race.metres(0), race.lanes() > 1 ? race.metres(1) : 0);
  const int expected = std::max(race.turn_length() || race.last_run ? shortest : 2 * shortest, to_beat + (to_beat / 4));
  return std::max(expected, furthest);
}

void paint_lane(Page& page, Rect lane, float share, const Hue& hue, const Companion& companion, bool is_last_run) {
  page.paint.picture(lane.cut_right(lane.height, space::xs), Art::chequered_flag);
  const Rect road = lane.inset(0, space::xs);
  page.paint.box(road, hue.tint, road.height / 2);
  page.paint.frame(road, mix(hue.tint, hue.strong, 0.35F), road.height / 2, space::hair);
  const Rect course = lane.inset(lane.height / 2, 0);
  const int dashes = static_cast<int>(course.width / picture::icon);
  for (int dash = 0; dash < dashes; ++dash) {
    const Rect place = course.column(dash, dashes, space::l);
    page.paint.line(place.at(0, 0.5F), place.at(1, 0.5F), mix(hue.tint, hue.strong, 0.35F), 3);
  }
  const Point racer = course.at(share, 0.5F);
  page.paint.line(course.at(0, 0.5F), racer, is_last_run ? mix(hue.tint, hue.strong, 0.5F) : hue.strong, space::m);
  // The last run is the child's own companion, smaller and in a ring.
  if (is_last_run) {
    page.paint.disc(racer, lane.height / 2, page.theme.card);
    page.paint.ring(racer, lane.height / 2, hue.strong, space::hair);
  }
  draw_companion(
      page, Rect::around(racer, lane.height, lane.height).inset(is_last_run ? space::xs + space::hair : -space::xs),
      companion);
}

}  // namespace

void draw_track(Page& page, Stack& stack, const FactRace& race) {
  const Shared& shared = page.shared;
  const bool is_wide = stack.room() >= Width::tablet;
  const auto length = static_cast<float>(track_length(race));
  Stack lanes = Stack::in(stack.top(), is_wide ? space::xs : 0);
  for (std::size_t lane = 0; lane < race.lanes(); ++lane) {
    const Hue& hue = player_hue(page, lane);
    // TRANSLATORS: A racer's name, and how many metres they have gone.
    const std::string label = page.words("{0}: {1} m", race.name(lane, shared), race.metres(lane));
    const TextStyle style{.size = is_wide ? large_size : body_size, .colour = hue.strong, .key = "lane"};
    if (!is_wide) text(page, lanes, label, style);
    Rect row = lanes.take(is_wide ? target_size : picture::icon + space::xs);
    const std::string& pupil = shared.who.pupil(race.with_friend ? lane : 0);
    draw_emblem(page, row.cut_left(row.height, space::s).inset(space::hair), emblem_of(shared, pupil));
    if (is_wide) text(page, row.cut_left(column::name, space::s), label, style);
    paint_lane(page, row, static_cast<float>(race.metres(lane)) / length, hue, Companion::of(shared.roster, pupil),
               lane == 1 && !race.with_friend);
  }
  stack.clear(lanes);
}

}  // namespace tallystick
