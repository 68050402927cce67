#include "screens/home/home.h"

#include "app/voice.h"
#include "core/match.h"

namespace tallystick {

Home::Home(Shared& shared) {
  std::string tiles;
  for (const ScreenKind& kind : all_screens()) {
    if (kind.info->invitation != nullptr && !kind.info->is_reached_by_link)
      tiles += (tiles.empty() ? "" : ". ") + shared.words(kind.info->title);
  }
  say(shared, tiles);
}

void Home::update(const Action& action, Shared& shared) {
  match(
      action,
      [&](const ChooseLanguage& chosen) {
        shared.preferences.language = chosen.language;
        shared.ask(effect::Remember{"language", chosen.language});
        shared.link.remove("lang");
        // They are in the old language, and about the link that this replaces.
        shared.notices.clear();
        shared.show_link();
      },
      [&](const ChooseTheme& chosen) {
        shared.preferences.theme = chosen.theme;
        shared.ask(effect::Remember{"theme", chosen.theme});
      });
}

}  // namespace tallystick
