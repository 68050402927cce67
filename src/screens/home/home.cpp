#include "screens/home/home.h"

#include "app/tutor_settings.h"
#include "app/voice.h"
#include "classroom/term/plan.h"
#include "core/match.h"
#include "learning/facts/trainer.h"

namespace tallystick {

Home::Home(Shared& shared) { shared.want_history(); }

void Home::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PupilChanged>(event)) standing.reset();
  if (!std::holds_alternative<event::HistoryLoaded>(event)) return;
  const bool is_first = !standing;
  const Mastery mastery = current_mastery(shared);
  const Effort today = effort_on(shared.now.day(), shared.history.sittings());
  standing = {garden_of(mastery, shared), step_to_show(current_path(shared), mastery, fluency_limit(shared)),
              mastery.reward().stars, days_this_week_of(shared),
              today.share_of_session(shared.has_setting(setting_key::short_session)) >= 1};
  if (is_first) greet(shared);
}

std::string Home::greeting(const Shared& shared) const {
  const Words& words = shared.words;
  std::string hello = shared.pupil == guest_id ? words("Hello!") : words("Hello, {0}!", shared.name_of(shared.pupil));
  if (!standing) return hello;
  const Garden& garden = standing->garden;
  std::string news = words("Let's grow some flowers.");
  if (garden.thirsty() > 0) news = words("Let's water your plants.");
  if (garden.count(Growth::sprout) + garden.count(Growth::flower) == 0) news = words("Let's plant your garden.");
  if (standing->is_done_today) news = words("You have practised today. Well done!");
  return hello + "\n" + news;
}

void Home::greet(Shared& shared) const {
  std::string games;
  for (const ScreenKind& kind : all_screens()) {
    if (kind.info->has_big_tile()) games += (games.empty() ? "" : ". ") + shared.words(kind.info->title);
  }
  say_in_turn(shared, {greeting(shared), shared.words("Press the big green button for today's practice."), games});
}

void Home::update(const Action& action, Shared& shared) {
  match(
      action,
      [&](SwitchSettings) {
        shows_settings = !shows_settings;
        if (!shows_settings) ++times_settings_closed;
      },
      [&](SwitchSetting switched) {
        set_setting(shared.roster, shared.pupil, switched.key,
                    switched_setting(shared.roster, shared.pupil, switched.key));
        if (switched.key == setting_key::speak) greet(shared);
      },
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
