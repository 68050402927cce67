#include <algorithm>

#include "app/tutor_settings.h"
#include "classroom/term/class_link.h"
#include "screens/home/home.h"
#include "screens/home/settings_view.h"
#include "screens/opened.h"
#include "screens/parts/rank_view.h"
#include "screens/parts/session/week_view.h"
#include "screens/parts/world_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"
#include "ui/scenes/companion.h"
#include "ui/scenes/plants.h"
#include "ui/scenes/yard.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using HomeAction = std::optional<Home::Action>;

constexpr float worlds_width = (3 * (target_size + space::s)) - space::xs;

void draw_badge(Page& page, Rect row, const Rank& rank) {
  if (rank.tier == 0) return;
  const Tier& tier = tier_of(rank.ladder, rank.tier);
  const std::string name = row.width >= column::name + picture::s ? rank_text(page.words, rank) : page.words(tier.name);
  Rect badge = row.cut_left(std::min(row.width, page.typeface.width(name, body_size) + target_size + space::l));
  describe_picture(page, badge, rank_text(page.words, rank));
  page.paint.box(badge, page.theme.gold.tint, badge.height / 2);
  page.paint.picture(badge.cut_left(target_size).inset(space::s - space::hair), tier.art);
  paint_text(page, badge, name);
}

// The best that they have: flowers from all over the garden, then sprouts, and last the seeds of their own bed.
std::vector<Plant> best_plants(const Home::Standing& standing, std::size_t wanted) {
  std::vector<Plant> plants;
  for (const Growth growth : {Growth::flower, Growth::sprout, Growth::seed}) {
    for (auto bed = standing.garden.beds.rbegin(); bed != standing.garden.beds.rend(); ++bed) {
      for (const Plant& plant : bed->plants) {
        const bool is_on_show = growth != Growth::seed || bed->step == standing.step || bed->step == standing.step + 1;
        if (plant.growth == growth && is_on_show && plants.size() < wanted) plants.push_back(plant);
      }
    }
  }
  return plants;
}

void draw_garden(Page& page, Stack& stack, const Home& home, float height) {
  const Shared& shared = page.shared;
  const Words& words = page.words;
  const bool is_wide = stack.room() >= Width::tablet;
  const float plant = is_wide ? picture::icon + space::s : picture::icon;
  const float bed_height = ((is_wide ? 2.0F : 1.0F) * plant) + space::m;
  Stack parts = Stack::in(stack.take(height), space::xs);
  Rect yard = parts.take(height - bed_height - (is_wide ? 0 : target_size + space::m) - parts.gap);
  Rect bed = parts.take(bed_height);
  const Rect whole = yard.joined(bed);
  // The two signs stand beside the bed, or under it.
  Rect signs = is_wide ? bed.cut_right(column::name - space::s, space::m) : parts.take(target_size).moved(0, space::s);
  if (is_wide) signs = Rect::around(signs.centre(), signs.width, (2 * target_size) + space::xs);
  const auto sign = [&](int place) {
    return is_wide ? signs.row(place, 2, space::xs) : signs.column(place, 2, space::s);
  };

  const Belongings belongings = Belongings::of(shared.roster, shared.pupil);
  const Garden none;
  const Garden& garden = home.standing ? home.standing->garden : none;
  Rect corners = yard.cut_top(target_size);
  draw_yard(page, yard, garden, belongings.items);
  draw_border(page, bed,
              home.standing ? best_plants(*home.standing, static_cast<std::size_t>(2 * whole.width / plant))
                            : std::vector<Plant>(),
              plant);
  if (home.standing) describe_picture(page, yard, yard_text(page, garden, belongings.items));
  draw_world_choice(page, corners.cut_right(is_wide ? column::side - space::xl : worlds_width, space::s));
  if (home.standing) draw_badge(page, corners, home.standing->speed);
  // A picture leaves a narrow sign too little room for its words.
  const auto if_room = [&](Art art) {
    return sign(0).width >= column::figure + target_size ? std::optional(art) : std::nullopt;
  };
  link_button(page, sign(0), words("My progress"), shared.link_to("progress"),
              {.look = Look::soft, .hue = &page.theme.green, .art = if_room(page.world.art)});
  const std::string stars =
      home.standing ? words("Shop: {0}", belongings.stars_left(home.standing->stars_earned)) : words("Shop");
  link_button(page, sign(1), stars, shared.link_to("shop"),
              {.look = Look::soft, .hue = &page.theme.gold, .art = if_room(Art::star), .key = "shop"});
}

void draw_greeting(Page& page, Stack& stack, const Home& home) {
  const Shared& shared = page.shared;
  const Rect place =
      companion_says(page, stack, home.greeting(shared),
                     {.words = {.size = page.viewport.pick(body_size, body_size,
                                                           stack.room() >= Width::tablet ? large_size : body_size),
                                .key = "greeting"},
                      .side = page.viewport.pick(control_size, picture::s + space::m, picture::l)});
  Node& link = page.add(Role::link, page.words("My companion"), place);
  link.value = shared.link_to("shop");
  link.hint = page.words(current_companion(page).animal(page.world).name);
  link.radius = corner::l;
  link.flags = Node::bare;
}

void draw_todays_button(Page& page, Stack& stack) {
  const Rect rect = stack.take(page.viewport.pick(big_control_size, picture::s + space::l, picture::m + space::l));
  const std::string name = page.words("Fact Trainer");
  const std::string purpose = page.words("Today's practice");
  link_button(page, rect, name, todays_link(page.shared, page.shared.pupil),
              {.look = Look::primary, .hue = &page.theme.green, .label = "", .hint = purpose});
  const float size = page.viewport.pick(large_size, title_size);
  const float width = std::max(page.typeface.width(name, size), page.typeface.width(purpose, body_size));
  Rect face = Rect::around(rect.centre(), std::min(width + picture::icon + space::l, rect.width - space::l),
                           line_height(size) + line_height(body_size))
                  .moved(0, -1);
  const Colour ink = page.theme.on_strong;
  sketch(page.paint, face.cut_left(picture::icon, space::m), icon::play, ink, ink);
  paint_text(page, face.cut_top(line_height(size)), name, {.size = size, .colour = ink});
  paint_text(page, face, purpose, {.colour = ink});
}

void draw_week(Page& page, Stack& stack, const Home& home) {
  Card card(page, stack);
  card.inside.y -= space::xs;
  card.inside.gap = space::xs;
  draw_days(page, card.inside, home.standing ? std::optional(home.standing->days_this_week) : std::nullopt,
            planned_days(page.shared));
  card.inside.y -= space::xs;
}

void draw_today(Page& page, Stack& body, const Home& home) {
  const Columns columns(body, body.columns_of(column::side) >= 2 && page.viewport.down() < Height::tall,
                        {.left = column::side});
  draw_greeting(page, columns.left, home);
  // In a small frame the button comes before the picture.
  const bool garden_is_between = !columns.beside && page.viewport.down() >= Height::medium;
  const float own_height = body.room() >= Width::tablet ? 2 * picture::xl : picture::xl + picture::s;
  if (garden_is_between) draw_garden(page, body, home, own_height);
  draw_todays_button(page, columns.left);

  draw_week(page, columns.left, home);
  if (!garden_is_between)
    draw_garden(page, columns.right, home,
                columns.beside ? std::max(columns.left.bottom() - body.y, picture::xl + picture::s) : own_height);
}

// A tile's face: its picture beside its name, or in a narrow one over it. Gives the picture's place.
Rect paint_tile(Page& page, const Rect& rect, std::string_view title, float size, Colour ink) {
  Rect content = rect.inset(space::s, space::xs + space::hair);
  if (rect.height > big_control_size && rect.width < column::name + space::xl) {
    const Rect name{content.x, content.bottom() - line_height(size) - space::hair, content.width, line_height(size)};
    paint_text(page, name, title, {.size = size, .colour = ink, .align = Align::centre});
    const float side = name.y - content.y - space::xs;
    return Rect::around({content.centre().x, content.y + space::hair + (side / 2)}, side, side);
  }
  const bool is_small = rect.height < control_size;
  const float side = is_small ? picture::icon : std::min(content.height - space::xs, picture::s + space::s);
  const float width = std::min(content.width, side + space::m + page.typeface.width(title, size));
  content = Rect::around(rect.centre(), width, is_small ? rect.height : content.height);
  const Rect place = Rect::around(content.cut_left(side, space::s).centre(), side, side);
  paint_text(page, content, title, {.size = size, .colour = ink, .align = Align::centre});
  return place;
}

void draw_tile(Page& page, const Rect& rect, const ScreenKind& tile, const Hue& hue, bool is_locked = false) {
  const bool is_big = tile.info->has_big_tile();
  const std::string title = page.words(tile.info->title);
  std::string invitation = tile.info->invitation != nullptr ? page.words(tile.info->invitation) : "";
  if (is_locked) invitation = page.words("Finish today's practice, and this game opens.");
  link_button(page, rect, title, page.shared.link_to(tile.info->route),
              {.look = is_big ? Look::soft : Look::quiet, .hue = &hue, .label = "", .hint = invitation});
  const float size = is_big && rect.width >= column::name + space::xl ? large_size : body_size;
  tile.draw_icon(page, paint_tile(page, rect, title, size, is_big ? hue.strong : page.theme.ink), hue);
  if (is_locked)
    page.paint.picture(Rect::around(rect.at(1, 0) + Point{-space::xl, space::xl}, picture::icon, picture::icon),
                       Art::locked);
}

std::vector<ScreenKind> tiles(bool big) {
  std::vector<ScreenKind> kinds = all_screens();
  std::erase_if(
      kinds, [&](const ScreenKind& kind) { return kind.info->is_reached_by_link || kind.info->has_big_tile() != big; });
  return kinds;
}

void draw_games(Page& page, Stack& body, const Home& home) {
  const std::vector<ScreenKind> games = tiles(true);
  const auto count = static_cast<int>(games.size());
  const int columns = body.room() == Width::laptop ? count : static_cast<int>(body.room()) + 1;
  const Theme& theme = page.theme;
  const std::array hues{&theme.orange, &theme.red, &theme.blue, &theme.purple, &theme.green};
  Flow flow(body, body.gap);
  for (int i = 0; i < count; ++i) {
    const ScreenKind& game = games[static_cast<std::size_t>(i)];
    // A last row that is not full shares the width.
    const int in_row = std::min(columns, count - (i - (i % columns)));
    const Rect rect = flow.take_cell(in_row, in_row == 1 ? big_control_size : picture::m);
    draw_tile(page, rect, game, *hues[static_cast<std::size_t>(i) % hues.size()],
              game.info->route == "target" && home.standing && !home.standing->is_done_today);
  }
}

void draw_the_rest(Page& page, Stack& body, const Home& home, HomeAction& action) {
  std::vector<ScreenKind> others = tiles(false);
  // A school's device has no use for it.
  if (!link_at_hand(page.shared.roster).empty())
    std::erase_if(others, [](const ScreenKind& kind) { return kind.info->route == "family"; });
  const int count = static_cast<int>(others.size()) + 1;
  const std::string settings = page.words("Language and colours");
  const auto least_width = [&](const std::string& title) {
    return page.typeface.width(title, body_size) + picture::icon + space::xl + space::xs;
  };
  float spare = body.width - least_width(settings) - space::hair;
  for (const ScreenKind& other : others) spare -= least_width(page.words(other.info->title)) + space::xs;
  Flow flow(body, space::xs);
  // On one row, each is as wide as its name.
  const auto place_for = [&](const std::string& title) {
    constexpr float height = target_size + space::hair;
    return spare >= 0 ? flow.take(least_width(title) + (spare / as_float(count)), height)
                      : flow.take_cell(static_cast<int>(body.room()) + 1, height);
  };
  for (const ScreenKind& other : others)
    draw_tile(page, place_for(page.words(other.info->title)), other, page.theme.blue);
  const Rect place = place_for(settings);
  if (button(page, place, settings, {.look = Look::quiet, .label = "", .attention_count = home.times_settings_closed}))
    action = Home::SwitchSettings{};
  page.paint.picture(paint_tile(page, place, settings, body_size, page.theme.ink), Art::gear);
}

}  // namespace

template <>
void View<Home>::draw(Page& page, Stack& body, const Home& screen, HomeAction& action) {
  if (screen.shows_settings) {
    page.part = 1;
    action = draw_home_settings(page, body);
    return;
  }
  draw_today(page, body, screen);
  draw_games(page, body, screen);
  draw_the_rest(page, body, screen, action);
}

template ScreenKind kind_of<Home>();

}  // namespace tallystick
