#include <algorithm>
#include <array>

#include "classroom/term/link_making.h"
#include "screens/opened.h"
#include "screens/teacher/class_now/class_now.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/emblem.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

using NowView = PageView<ClassNow>;

struct Tile {
  Pupil pupil;
  Pulse pulse;
  std::int64_t silent_seconds = 0;
  bool is_locked = false;
};

struct Appearance {
  const char* name;
  Hue Theme::* hue;
  std::string_view mark;
  // It is filled with its colour, so that the teacher sees it first.
  bool calls = false;
};

// In the order of Doing.
constexpr std::array<Appearance, 6> appearances{{
    {translatable("not started"), nullptr, ""},
    {translatable("working"), &Theme::blue, icon::play},
    {translatable("stuck"), &Theme::red, icon::bulb, true},
    {translatable("guessing"), &Theme::gold, icon::swap, true},
    {translatable("needs help"), &Theme::purple, icon::star, true},
    {translatable("done"), &Theme::green, icon::tick},
}};

std::vector<Tile> tiles_of(const Shared& shared, const ClassSync& sync) {
  const std::vector<Pupil> listed = pupils_in(shared.roster, sync.relay_class.class_id);
  std::vector<Tile> all;
  for (const Pupil& pupil : listed) {
    Tile& tile = all.emplace_back(Tile{pupil});
    if (const ClassSync::Child* child = sync.child(pupil.id)) {
      tile.pulse = child->pulse.as_seen(shared.now.day(), child->silent_seconds);
      tile.silent_seconds = child->silent_seconds;
      tile.is_locked = !child->lock.empty();
    }
  }
  return all;
}

std::string detail_of(const Words& words, const Tile& tile) {
  const Doing doing = tile.pulse.doing;
  if (tile.is_locked) return words("locked out");
  if (doing == Doing::stuck && tile.silent_seconds >= seconds_until_stuck)
    return words("idle {0} min", tile.silent_seconds / 60);
  if (doing == Doing::not_started && tile.pulse.seconds > 0) return words("stopped early");
  return {};
}

void draw_tile(Page& page, const Rect& rect, const Tile& tile) {
  const Theme& theme = page.theme;
  const Appearance& look = appearances[static_cast<std::size_t>(tile.pulse.doing)];
  const Hue hue = look.hue != nullptr ? theme.*look.hue : Hue{theme.soft_ink, theme.card};
  const Colour paper = look.calls ? hue.strong : hue.tint;
  const Colour ink = look.calls ? theme.on_strong : hue.strong;
  const Group group(page, Role::group, "", rect, tile.pupil.id);
  page.paint.box(rect, paper, corner::m);
  page.paint.frame(rect, look.hue != nullptr ? hue.strong : theme.faint, corner::m, 1);
  Rect inside = rect.inset(space::s, space::xs);
  draw_emblem(page, inside.cut_left(target_size, space::s), tile.pupil.emblem);
  const std::string detail = detail_of(page.words, tile);
  const int lines = detail.empty() ? 2 : 3;
  inside = Rect::around(inside.centre(), inside.width, as_float(lines) * line_height(body_size));
  text(page, inside.row(0, lines, 0).inset(0, 0.5F), tile.pupil.name, {.colour = look.calls ? ink : theme.ink});
  Rect state = inside.row(1, lines, 0).inset(0, 0.5F);
  if (tile.pulse.doing == Doing::needs_help) {
    page.paint.picture(state.cut_left(picture::mark, space::xs), Art::raised_back_of_hand);
  } else if (!look.mark.empty()) {
    sketch(page.paint, state.cut_left(picture::mark, space::xs).inset(space::xs), look.mark, ink, paper);
  }
  text(page, state, page.words(look.name), {.colour = ink});
  if (!detail.empty()) text(page, inside.row(2, lines, 0).inset(0, 0.5F), detail, {.colour = ink});
}

void draw_tiles(NowView& view, Stack& stack, std::vector<Tile> all) {
  Page& page = view.page;
  std::vector<Pupil> listed;
  for (const Tile& tile : all) listed.push_back(tile.pupil);
  const std::vector<std::string> brief = short_names(listed);
  const int columns = stack.columns_of(column::name);
  const float name_room = stack.top().column(0, columns, space::s).width - target_size - space::xl;
  std::vector<std::string> asking;
  Flow flow(stack);
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i].pulse.doing == Doing::needs_help) asking.push_back(all[i].pupil.name);
    if (page.typeface.width(all[i].pupil.name, body_size) > name_room) all[i].pupil.name = brief[i];
    draw_tile(page, flow.take_cell(columns, 3 * line_height(body_size)), all[i]);
  }
  // For a screen reader, which cannot watch the tiles.
  text(page, stack, asking.empty() ? "" : view.words("Asking for you: {0}", list_text(view.words, asking, 10)),
       {.colour = page.theme.purple.strong, .role = Role::status, .key = "asking"});
}

// A flower opens for each tenth of the way.
void draw_meadow(Page& page, const Rect& rect, int minutes, int goal) {
  constexpr int plants = 10;
  constexpr std::array flowers{Art::tulip, Art::sunflower, Art::rose, Art::blossom, Art::hibiscus};
  page.paint.box({rect.x, rect.bottom() - space::l, rect.width, space::l}, page.theme.soil, corner::s);
  for (int i = 0; i < plants; ++i) {
    const bool is_open = minutes * plants >= (i + 1) * goal;
    Rect place = rect.column(i, plants, 0);
    place.cut_bottom(space::s);
    place = place.cut_bottom(std::min(place.height, place.width) / (is_open ? 1.0F : 2.0F));
    page.paint.picture(place, is_open ? flowers[static_cast<std::size_t>(i) % flowers.size()] : Art::seedling);
  }
}

void draw_projector(NowView& view, Stack& body, int minutes, int goal) {
  Page& page = view.page;
  const Words& words = view.words;
  page.part = 1;
  Flow flow(body);
  if (button(page, flow, words("Back"), {.icon = icon::back, .attention_count = 1}))
    view.action = ClassNow::SwitchProjector{};
  const bool is_large = body.room() >= Width::tablet && !page.viewport.cramped();
  Card card(page, body, {.hue = &page.theme.green});
  Stack& inside = card.inside;
  text(page, inside, minutes >= goal ? words("We reached our goal!") : words("Our minutes together today"),
       {.size = is_large ? display_size : large_size, .align = Align::centre, .role = Role::heading});
  text(page, inside, words("{0} of {1} minutes", minutes, goal),
       {.size = is_large ? 2 * display_size : title_size,
        .colour = page.theme.green.strong,
        .align = Align::centre,
        .key = "minutes"});
  draw_meadow(page, inside.take(is_large ? picture::l + space::xl : picture::s), minutes, goal);
  progress_bar(page, inside.take(is_large ? control_size : picture::mark), words("Goal"), std::min(minutes, goal),
               goal);
}

}  // namespace

template <>
void View<ClassNow>::draw(Page& page, Stack& body, const ClassNow& screen, std::optional<ClassNow::Action>& action) {
  NowView view(page, screen, action);
  const Words& words = view.words;
  const Shared& shared = page.shared;
  const ClassSync* sync = view.desk.relay_job.sync_of(view.desk.class_id);
  const std::vector<Tile> all = sync != nullptr ? tiles_of(shared, *sync) : std::vector<Tile>();
  int seconds = 0;
  for (const Tile& tile : all) seconds += tile.pulse.seconds;
  const int each = goal_minutes_each(shared.roster, view.desk.class_id);
  const int goal = each * std::max(static_cast<int>(all.size()), 1);
  if (sync != nullptr && shared.link.get(projector_parameter)) return draw_projector(view, body, seconds / 60, goal);

  Flow flow(body);
  if (button(page, flow, words("Back to the class"), {.icon = icon::back, .attention_count = 1}))
    view.common = Desk::OpenPage{desk_route::overview};
  if (sync != nullptr && button(page, flow, words("Show on the projector"), {.look = Look::soft}))
    view.action = ClassNow::SwitchProjector{};
  if (sync != nullptr) draw_unlock_button(view, flow, *sync);
  if (sync == nullptr || !sync->fault.empty() || !sync->has_looked()) {
    std::string why =
        words("“Class now” works only for a class whose work is sent automatically, through a school's relay.");
    if (sync != nullptr) why = sync->fault.empty() ? words("Loading…") : relay_fault_text(words, sync->fault);
    text(page, body, why, {.role = Role::status, .key = "why"});
  } else {
    // Tiles that are out of date would mislead, so they show only while they are true.
    const Group region(page, Role::group, words("Class now"), body);
    draw_tiles(view, body, all);
    text(page, body, words("{0} of {1} minutes", seconds / 60, goal), {.key = "minutes"});
    if (const auto chosen = choice(page, body, words("The goal, in minutes for each child"), {"1", "2", "3", "4", "5"},
                                   static_cast<std::size_t>(each - 1)))
      view.action = ClassNow::ChooseGoal{static_cast<int>(*chosen) + 1};
  }
  if (only_class(shared.roster).empty()) {
    if (const auto chosen = view.class_choice(body, words("Everybody"), view.desk.class_id))
      view.common = Desk::ChooseClass{*chosen};
  }
}

template ScreenKind kind_of<ClassNow>();

}  // namespace tallystick
