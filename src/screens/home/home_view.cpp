#include <algorithm>

#include "app/tutor_settings.h"
#include "classroom/term/class_link.h"
#include "screens/home/home.h"
#include "screens/home/settings_view.h"
#include "screens/opened.h"
#include "screens/parts/session/week_view.h"
#include "ui/paint/sketch.h"
#include "ui/scenes/companion.h"
#include "ui/scenes/plants.h"
#include "ui/scenes/yard.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using HomeAction = std::optional<Home::Action>;

void picture_link(Page& page, const Rect& rect, std::string_view name, std::string target, std::string hint) {
  Node& node = page.add(Role::link, name, rect);
  node.value = std::move(target);
  node.hint = std::move(hint);
  node.radius = corner::l;
  node.flags = Node::bare;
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
  const Rect yard = parts.take(height - bed_height - (is_wide ? 0 : target_size + space::m) - parts.gap);
  Rect bed = parts.take(bed_height);
  const Rect whole = yard.joined(bed);
  // The two signs stand beside the bed, or under it.
  Rect signs = is_wide ? bed.cut_right(column::name - space::xl, space::m) : parts.take(target_size).moved(0, space::s);
  if (is_wide) signs = Rect::around(signs.centre(), signs.width, (2 * target_size) + space::xs);
  const auto sign = [&](int place) {
    return is_wide ? signs.row(place, 2, space::xs) : signs.column(place, 2, space::s);
  };

  const Belongings belongings = Belongings::of(shared.roster, shared.pupil);
  const Garden none;
  const Garden& garden = home.standing ? home.standing->garden : none;
  draw_yard(page, yard, garden, belongings.items);
  draw_border(page, bed,
              home.standing ? best_plants(*home.standing, static_cast<std::size_t>(2 * whole.width / plant))
                            : std::vector<Plant>(),
              plant);
  if (home.standing) {
    picture_link(page, {yard.x, yard.y, bed.width, bed.bottom() - yard.y},
                 words("In my garden: {0}", yard_text(words, garden, belongings.items)), shared.link_to("garden"), "");
  }
  link_button(page, sign(0), words("My garden"), shared.link_to("garden"),
              {.look = Look::soft, .hue = &page.theme.green, .art = Art::tulip});
  const std::string stars =
      home.standing ? words("Shop: {0}", belongings.stars_left(home.standing->stars_earned)) : words("Shop");
  link_button(page, sign(1), stars, shared.link_to("shop"),
              {.look = Look::soft, .hue = &page.theme.gold, .art = Art::star, .key = "shop"});
}

void draw_greeting(Page& page, Stack& stack, const Home& home) {
  const Shared& shared = page.shared;
  const Rect place =
      companion_says(page, stack, home.greeting(shared),
                     {.words = {.size = page.viewport.pick(body_size, body_size,
                                                           stack.room() >= Width::tablet ? large_size : body_size),
                                .key = "greeting"},
                      .side = page.viewport.pick(control_size, picture::s + space::m, picture::l)});
  picture_link(page, place, page.words("My companion"), shared.link_to("shop"),
               page.words(current_companion(page).animal().name));
}

void draw_todays_button(Page& page, Stack& stack) {
  link_button(page, stack.take(page.viewport.pick(big_control_size, picture::s + space::l, picture::m + space::l)),
              page.words("Today's practice"), todays_link(page.shared, page.shared.pupil),
              {.look = Look::primary,
               .hue = &page.theme.green,
               .size = page.viewport.pick(large_size, title_size),
               .icon = icon::play});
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
  const int planned = plan_of(page.shared.roster, page.shared.pupil).value_or(Plan()).days;
  draw_week(page, columns.left, home.standing ? std::optional(home.standing->days_this_week) : std::nullopt, planned);
  if (!garden_is_between)
    draw_garden(page, columns.right, home,
                columns.beside ? std::max(columns.left.bottom() - body.y, picture::xl + picture::s) : own_height);
}

// A tile's face: its picture beside its name, or in a narrow one over it. Gives the picture's place.
Rect paint_tile(Page& page, const Rect& rect, std::string_view title, float size, Colour ink) {
  Rect content = rect.inset(space::s, space::xs + space::hair);
  if (rect.height > big_control_size && rect.width < column::name) {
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

void draw_tile(Page& page, const Rect& rect, const ScreenKind& tile, const Hue& hue) {
  const bool is_big = tile.info->has_big_tile();
  const std::string title = page.words(tile.info->title);
  const std::string invitation = tile.info->invitation != nullptr ? page.words(tile.info->invitation) : "";
  Link target = parse_link(page.shared.link_to(tile.info->route));
  if (!tile.info->home_option.empty()) target.set(tile.info->home_option, "1");
  link_button(page, rect, title, link_text(target),
              {.look = is_big ? Look::soft : Look::quiet, .hue = &hue, .label = "", .hint = invitation});
  const float size = is_big && rect.width >= column::name ? large_size : body_size;
  tile.draw_icon(page, paint_tile(page, rect, title, size, is_big ? hue.strong : page.theme.ink), hue);
}

std::vector<ScreenKind> tiles(bool big) {
  std::vector<ScreenKind> kinds = all_screens();
  std::erase_if(kinds, [&](const ScreenKind& kind) {
    return kind.info == &Home::info || kind.info->is_reached_by_link || kind.info->has_big_tile() != big;
  });
  return kinds;
}

void draw_games(Page& page, Stack& body) {
  const std::vector<ScreenKind> games = tiles(true);
  const auto count = static_cast<int>(games.size());
  const int columns = body.room() == Width::sliver ? 1 : (body.columns_of(column::name) >= count ? count : 2);
  const Theme& theme = page.theme;
  const std::array hues{&theme.orange, &theme.red, &theme.blue, &theme.purple};
  Flow flow(body, body.gap);
  for (std::size_t i = 0; i < games.size(); ++i)
    draw_tile(page, flow.take_cell(columns, columns == 1 ? big_control_size : picture::m), games[i],
              *hues[i % hues.size()]);
}

void draw_the_rest(Page& page, Stack& body, const Home& home, HomeAction& action) {
  std::vector<ScreenKind> others = tiles(false);
  // A school's device has no use for it.
  if (!link_at_hand(page.shared.roster).empty())
    std::erase_if(others, [](const ScreenKind& kind) { return kind.info->route == "family"; });
  const int count = static_cast<int>(others.size()) + 1;
  const std::string settings = page.words("Settings");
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
  if (button(page, place, settings,
             {.look = Look::quiet,
              .label = "",
              .hint = page.words("Language, colours and sound"),
              .attention_count = home.times_settings_closed}))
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
  draw_games(page, body);
  draw_the_rest(page, body, screen, action);
}

template <>
void View<Home>::draw_icon(Page& page, const Rect& rect, const Hue& hue) {
  sketch(page.paint, rect, icon::logo, hue.strong, page.theme.on_strong);
}

template ScreenKind kind_of<Home>();

}  // namespace tallystick
