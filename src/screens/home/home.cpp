#include "screens/home/home.h"

#include "core/match.h"

namespace tallystick {

void Home::update(const Action& action, Shared& shared) {
  match(
      action,
      [&](const ChooseLanguage& chosen) {
        shared.preferences.language = chosen.language;
        shared.ask(effect::Remember{"language", chosen.language});
        shared.link.remove("lang");
        shared.show_link();
      },
      [&](const ChooseTheme& chosen) {
        shared.preferences.theme = chosen.theme;
        shared.ask(effect::Remember{"theme", chosen.theme});
      });
}

}  // namespace tallystick
