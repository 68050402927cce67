#include <algorithm>
#include <array>

#include "app/words/languages.h"
#include "screens/home/home.h"
#include "screens/opened.h"
#include "ui/paint/sketch.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// An upright tile has its icon over its words.
constexpr float upright_height = (2 * space::xl) + picture::l + target_size + picture::s;

bool has_big_tile(const ScreenInfo& info) { return info.invitation != nullptr && !info.is_occasional; }

void draw_tile(Page& page, const Rect& rect, const ScreenKind& tile, const Hue& hue) {
  const bool activity = has_big_tile(*tile.info);
  const std::string title = page.words(tile.info->title);
  const std::string invitation = tile.info->invitation != nullptr ? page.words(tile.info->invitation) : "";
  Link target = parse_link(page.shared.link_to(tile.info->route));
  if (!tile.info->home_option.empty()) target.set(tile.info->home_option, "1");
  link_button(page, rect, title, link_text(target),
              {.look = activity ? Look::soft : Look::plain, .hue = &hue, .label = "", .hint = invitation});
  if (rect.height >= upright_height) {
    Stack stack = Stack::in(rect.inset(space::m, space::xl), space::s);
    tile.draw_icon(page, stack.take_middle(picture::l, picture::l), hue);
    paint_text(page, stack.take(target_size), title,
               {.size = title_size, .colour = hue.strong, .align = Align::centre});
    paint_text(page, stack, invitation, {.align = Align::centre});
    return;
  }
  Rect content = rect.inset(space::m, space::s);
  const float side = std::min(content.height, picture::s);
  tile.draw_icon(page, Rect::around(content.cut_left(side, space::m).centre(), side, side), hue);
  const bool invites = activity && !page.viewport.cramped();
  Stack lines = Stack::in(content, 0);
  paint_text(page, lines.take(invites ? line_height(large_size) : content.height), title,
             {.size = large_size, .colour = activity ? hue.strong : page.theme.ink});
  if (invites) paint_text(page, lines.take(content.bottom() - lines.y), invitation);
}

void draw_tiles(Page& page, Stack& body, bool activities) {
  std::vector<ScreenKind> tiles = all_screens();
  std::erase_if(tiles, [&](const ScreenKind& tile) {
    return tile.info == &Home::info || tile.info->is_reached_by_link || has_big_tile(*tile.info) != activities;
  });
  const auto count = static_cast<int>(tiles.size());
  const bool one_row = body.columns_of(column::name) >= count;
  const int columns = one_row ? count : (body.room() >= Width::tablet ? 2 : 1);
  const float activity_height = columns > 1 ? upright_height : picture::m;
  const float height = page.viewport.pick(control_size, activities ? activity_height : big_control_size);
  Rect row;
  for (int i = 0; i < count; ++i) {
    if (i % columns == 0) row = body.take(height);
    const auto index = static_cast<std::size_t>(i);
    // The last row's tiles share it, however few they are.
    const int in_row = std::min(columns, count - (i - (i % columns)));
    draw_tile(page, row.column(i % columns, in_row, body.gap), tiles[index], page.theme.hue(index));
  }
}

void draw_preferences(Page& page, Stack& body, std::optional<Home::Action>& action) {
  const Words& words = page.words;
  const Columns columns(body, body.room() == Width::laptop);

  const std::vector<Language> all = languages();
  std::vector<std::string> names;
  std::optional<std::size_t> current;
  for (const Language& language : all) {
    if (language.code == words.language()) current = names.size();
    names.emplace_back(language.name);
  }
  if (const auto chosen =
          all.size() > 1 ? choice(page, columns.left, words("Language"), names, current, "language") : std::nullopt) {
    action = Home::ChooseLanguage{std::string(all[*chosen].code)};
  }

  constexpr std::array<std::string_view, 4> themes{"", "light", "dark", "contrast"};
  const auto theme =
      static_cast<std::size_t>(std::ranges::find(themes, page.shared.preferences.theme) - themes.begin());
  if (const auto chosen =
          choice(page, columns.right, words("Colours"),
                 {words("Automatic"), words("Light"), words("Dark"), words("High contrast")}, theme % themes.size())) {
    action = Home::ChooseTheme{std::string(themes[*chosen])};
  }
}

void draw_small_print(Page& page, Stack& body) {
  Rect row = body.take(target_size);
  const std::string licences = page.words("Licences");
  const float width = page.typeface.width(licences, body_size);
  const Rect place = row.cut_right(width + space::l, space::s);
  text(page, row, "Tallystick " TALLYSTICK_VERSION, {.colour = page.theme.soft_ink});
  if (page.shared.device.address.empty()) return;
  page.paint.text(place, licences, body_size, page.theme.blue.strong);
  page.paint.box(Rect::around(place.centre() + Point{0, line_height(body_size) / 2}, width, space::hair),
                 page.theme.blue.strong);
  Node& link = page.add(Role::link, licences, place);
  link.value = "licences.txt";
  link.flags = Node::new_tab;
}

}  // namespace

template <>
void View<Home>::draw(Page& page, Stack& body, const Home& /*screen*/, std::optional<Home::Action>& action) {
  draw_tiles(page, body, true);
  draw_tiles(page, body, false);
  draw_preferences(page, body, action);
  draw_small_print(page, body);
}

template <>
void View<Home>::draw_icon(Page& page, const Rect& rect, const Hue& hue) {
  sketch(page.paint, rect, icon::logo, hue.strong, page.theme.on_strong);
}

template ScreenKind kind_of<Home>();

}  // namespace tallystick
