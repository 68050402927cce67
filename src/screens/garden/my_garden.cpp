#include "screens/garden/my_garden.h"

#include "app/tutor_settings.h"
#include "app/voice.h"
#include "core/match.h"
#include "screens/garden/certificate.h"
#include "ui/scenes/plants.h"

namespace tallystick {

namespace {

constexpr std::string_view plant_parameter = "plant";

void take_plant_from_link(Shared& shared) {
  if (!shared.link.get(plant_parameter)) return;
  shared.link.remove(plant_parameter);
  shared.show_link();
}

}  // namespace

MyGarden::MyGarden(Shared& shared) { shared.want_history(); }

void MyGarden::look_at(const Plant& chosen, Shared& shared) {
  plant = chosen;
  lesson = {.lesson = lesson_for(chosen.fact, mastery_, shared.now.unix_seconds),
            .shown_at = shared.now.active_milliseconds};
  say(shared, lesson->speech(shared.words));
}

std::string MyGarden::summary(const Words& words) const {
  const int flowers = garden.count(Growth::flower);
  const int sprouts = garden.count(Growth::sprout);
  if (flowers + sprouts == 0) return words("Each seed is a fact. Get it right, and it grows.");
  const std::string grown = words("You grew {0}!", growth_text(words, flowers, sprouts));
  const int thirsty = garden.thirsty();
  return grown + "\n" + (thirsty > 0 ? words("Let's water your plants.") : words("Tap a plant to see its fact."));
}

void MyGarden::update(const Action& action, Shared& shared) {
  match(
      action,
      [&](const LookAt& looked) {
        look_at(looked.plant, shared);
        // So the browser's Back leads to the garden.
        shared.link.set(plant_parameter, compact_text(looked.plant.fact.problem()));
        shared.ask(effect::ShowLink{.link = link_text(shared.link), .is_step = true});
      },
      [&](GoBack) {
        take_plant_from_link(shared);
        lesson.reset();
        say(shared, summary(shared.words));
      },
      [&](ShownLesson::Replay) {
        if (lesson) lesson->replay(shared);
      },
      [&](PrintCertificate asked) {
        shared.ask(certificate(shared, garden.beds[static_cast<std::size_t>(asked.step - 1)]));
      },
      [&](PrintTree asked) { shared.ask(certificate(shared, *asked.skill)); },
      [&](SwitchAllTrees) { shows_all_trees = !shows_all_trees; });
}

void MyGarden::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PupilChanged>(event)) {
    take_plant_from_link(shared);
    garden = {};
    plant.reset();
    lesson.reset();
  } else if (std::holds_alternative<event::HistoryLoaded>(event)) {
    const bool is_first = garden.beds.empty();
    mastery_ = current_mastery(shared);
    garden = garden_of(mastery_, shared);
    step = step_to_show(current_path(shared), mastery_, fluency_limit(shared));
    stars_earned = mastery_.reward().stars;
    orchard = Standings(shared.history.sittings(), shared.now.unix_seconds).met();
    // One question of placement plants nothing.
    std::erase_if(orchard, [](const SkillStanding& tree) { return tree.passed == 0 && tree.questions < 2; });
    if (!is_first) return;
    for (const Bed& bed : garden.beds) {
      for (const Plant& one : bed.plants) {
        if (shared.link.get(plant_parameter) == compact_text(one.fact.problem())) return look_at(one, shared);
      }
    }
    say(shared, summary(shared.words));
  }
}

}  // namespace tallystick
