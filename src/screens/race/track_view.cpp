#include "screens/race/track_view.h"

#include <algorithm>

#include "core/utf8.h"
#include "ui/pictures/emblem.h"
#include "ui/pictures/game_pictures.h"
#include "ui/scenes/companion.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

constexpr float run_milliseconds = 400;

// In metres. Alone, it grows for a racer who would run off its end.
int track_length(const FactRace& race) {
  // The winner ends on the finishing line.
  if (race.round.stage == Round::Stage::finished)
    return std::max({race.metres(0), race.lanes() > 1 ? race.metres(1) : 0, least_metres});
  if (race.with_friend) return turns_each * questions_a_turn * most_metres;
  const int to_beat = race.last_run ? race.last_run->metres() : 0;
  const int usual = (race.turn_length() || race.last_run ? 1 : 2) * untimed_race_questions * least_metres;
  return std::max({usual, to_beat + (to_beat / 4), race.metres(0)});
}

// The distance always shows, and as much of the name as there is room for.
void draw_label(Page& page, const Rect& rect, const FactRace& race, std::size_t lane, float size) {
  // TRANSLATORS: A racer's name, and how many metres they have gone.
  const auto label = [&](const std::string& name) { return page.words("{0}: {1} m", name, race.metres(lane)); };
  const std::string name = race.name(lane, page.shared);
  const auto fits = [&](const std::string& part) { return page.typeface.width(label(part), body_size) <= rect.width; };
  std::string shown = fits(name) ? name : name.substr(0, name.find(' '));
  for (std::size_t count = count_code_points(shown); count > 1 && !fits(shown);)
    shown = first_code_points(name, --count) + "…";
  page.paint.text(rect, label(shown), page.typeface.fitting_size(label(shown), size, rect.width),
                  player_hue(page, lane).strong, Align::left);
  page.add(Role::text, label(name), rect, "lane").font_size = 1;
}

// Red cinders with white lines, in every theme, and a mark every so many metres.
void paint_track(Page& page, Rect track, int lanes, int length) {
  constexpr Colour cinders{0xD9805F};
  constexpr Colour chalk{0xFFFFFF};
  constexpr Colour black{0x222222};
  const float lane = track.height / as_float(lanes);
  page.paint.box(track, cinders, corner::m);
  const Rect course = track.inset(lane * 0.6F, space::hair);
  for (int line = 1; line < lanes; ++line)
    page.paint.box({track.x, track.y + (lane * as_float(line)) - 1, track.width, space::hair}, chalk);
  page.paint.box({course.x, course.y, space::hair + 1, course.height}, chalk);
  const int between = most_metres * (1 + (length / static_cast<int>(std::max(course.width, 1.0F))));
  for (int metres = between; metres < length; metres += between)
    page.paint.box({course.at(as_float(metres) / as_float(length), 0).x, course.y, 1, course.height},
                   mix(cinders, chalk, 0.4F));
  const int rows = 4 * lanes;
  const float side = course.height / as_float(rows);
  for (int square = 0; square < 2 * rows; ++square) {
    const int row = square / 2;
    page.paint.box({course.right() + (side * as_float(square % 2)), course.y + (side * as_float(row)), side, side},
                   (row + square) % 2 == 0 ? black : chalk);
  }
}

// Only the racer who has just answered is on the move.
float metres_on_show(Page& page, const FactRace& race, std::size_t lane) {
  const RaceRun& run = race.runs[lane];
  const float metres = as_float(race.metres(lane));
  if (race.round.stage != Round::Stage::asking || lane != race.seat() || race.finished_in_turn == 0) return metres;
  return metres - (as_float(run.metres_for(run.answers.back())) *
                   (1 - page.motion(race.round.question.since, run_milliseconds)));
}

}  // namespace

void draw_track(Page& page, Rect rect, const FactRace& race) {
  const Shared& shared = page.shared;
  const int lanes = static_cast<int>(race.lanes());
  const bool is_wide = width_class(rect.width) >= Width::tablet;
  const int length = track_length(race);
  const Rect labels = rect.cut_left(is_wide ? column::name : rect.share(3, 7), space::xs);
  paint_track(page, rect, lanes, length);
  for (std::size_t lane = 0; lane < race.lanes(); ++lane) {
    const std::string& pupil = shared.who.pupil(race.with_friend ? lane : 0);
    Rect label = labels.row(static_cast<int>(lane), lanes, 0);
    if (is_wide) draw_emblem(page, label.cut_left(picture::icon + space::xs, space::s), emblem_of(shared, pupil));
    draw_label(page, label, race, lane, is_wide ? large_size : body_size);

    const Rect road = rect.row(static_cast<int>(lane), lanes, 0);
    const Rect course = road.inset(road.height * 0.6F, 0);
    const Point racer = course.at(metres_on_show(page, race, lane) / as_float(length), 0.5F);
    const Hue& hue = player_hue(page, lane);
    // The last run is the child's own companion, but smaller.
    const bool is_last_run = lane == 1 && !race.with_friend;
    page.paint.line(course.at(0, 0.5F), racer, hue.tint, road.height / 5);
    page.paint.disc(racer, (road.height / 2) - 1, hue.tint);
    page.paint.ring(racer, (road.height / 2) - 1, hue.strong, space::hair);
    draw_companion(page,
                   Rect::around(racer, road.height, road.height).inset(road.height * (is_last_run ? 0.2F : 0.06F)),
                   Companion::of(shared.roster, pupil));
  }
}

void draw_track(Page& page, Stack& stack, const FactRace& race) {
  const float lane = page.viewport.pick(picture::icon + space::xs, picture::icon + space::s, target_size + space::xs);
  draw_track(page, stack.take(lane * as_float(static_cast<int>(race.lanes()))), race);
}

}  // namespace tallystick
