#include "screens/home/home.h"

namespace tallystick {

void Home::update(const Action& action, Shared& shared) {
  if (const auto* chosen = std::get_if<ChooseLanguage>(&action)) {
    shared.preferences.language = chosen->language;
    shared.ask(effect::Remember{"language", chosen->language});
    shared.link.remove("lang");
    shared.show_link();
  }
  if (const auto* chosen = std::get_if<ChooseTheme>(&action)) {
    shared.preferences.theme = chosen->theme;
    shared.ask(effect::Remember{"theme", chosen->theme});
  }
}

}  // namespace tallystick
