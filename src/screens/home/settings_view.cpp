#include "screens/home/settings_view.h"

#include <algorithm>
#include <array>

#include "app/words/languages.h"
#include "ui/paint/sketch.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using HomeAction = std::optional<Home::Action>;

void draw_preferences(Page& page, Stack& body, HomeAction& action) {
  const Words& words = page.words;
  const std::vector<Language> all = languages();
  std::vector<std::string> names;
  std::optional<std::size_t> current;
  for (const Language& language : all) {
    if (language.code == words.language()) current = names.size();
    names.emplace_back(language.name);
  }
  if (const auto chosen =
          all.size() > 1 ? choice(page, body, words("Language"), names, current, "language") : std::nullopt) {
    action = Home::ChooseLanguage{std::string(all[*chosen].code)};
  }

  constexpr std::array<std::string_view, 4> themes{"", "light", "dark", "contrast"};
  const auto theme =
      static_cast<std::size_t>(std::ranges::find(themes, page.shared.preferences.theme) - themes.begin());
  if (const auto chosen =
          choice(page, body, words("Colours"),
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

HomeAction draw_home_settings(Page& page, Stack& body) {
  const Words& words = page.words;
  HomeAction action;
  body.narrow(column::card);
  Card card(page, body);
  Stack& inside = card.inside;
  heading(page, inside, words("Language and colours"));
  draw_preferences(page, inside, action);

  if (centred_button(page, inside, words("Back"),
                     {.look = Look::primary, .hue = &page.theme.green, .icon = icon::back, .key = "back"}))
    action = Home::SwitchSettings{};
  draw_small_print(page, inside);
  return action;
}

}  // namespace tallystick
