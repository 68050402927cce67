#include "screens/home/home.h"

#include "app/tutor_settings.h"
#include "app/voice.h"
#include "core/match.h"
#include "ui/scenes/places.h"

namespace tallystick {

Home::Home(Shared& shared) { shared.want_history(); }

void Home::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PupilChanged>(event)) standing.reset();
  if (!std::holds_alternative<event::HistoryLoaded>(event)) return;
  const bool is_first = !standing;
  const Mastery mastery = current_mastery(shared);

  standing = {garden_of(mastery, shared),
              step_to_show(current_path(shared), mastery, fluency_limit(shared)),
              mastery.reward().stars,
              days_this_week_of(shared),
              is_done_today(shared),
              speed_rank(mastery, fluency_limit(shared)),
              journey_of(shared, {}).travels.weeks};
  if (is_first) greet(shared);
}

std::string Home::greeting(const Shared& shared) const {
  const Words& words = shared.words;
  std::string hello = shared.pupil == guest_id ? words("Hello!") : words("Hello, {0}!", shared.name_of(shared.pupil));
  if (!standing) return hello;
  const Garden& garden = standing->garden;
  const World& world = *shared.world;
  std::string news = words("This week: {0}", Visit::of(world, standing->weeks).name(words));
  if (world.kind == World::Kind::calm || garden.count(Growth::sprout) + garden.count(Growth::flower) == 0)
    news = words(world.first_call);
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
