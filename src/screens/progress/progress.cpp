#include "screens/progress/progress.h"

#include "app/tutor_settings.h"
#include "app/voice.h"
#include "core/match.h"
#include "screens/progress/certificate.h"
#include "screens/progress/legend.h"

namespace tallystick {

namespace {

constexpr std::string_view plant_parameter = "plant";

void take_plant_from_link(Shared& shared) {
  if (!shared.link.get(plant_parameter)) return;
  shared.link.remove(plant_parameter);
  shared.show_link();
}

}  // namespace

Progress::Progress(Shared& shared) { shared.want_history(); }

void Progress::look_at(const Plant& chosen, Shared& shared) {
  plant = chosen;
  lesson = {.lesson = lesson_for(chosen.fact, mastery, shared.now.unix_seconds),
            .shown_at = shared.now.active_milliseconds};
  say(shared, lesson->speech(shared.words));
}

std::string Progress::summary(const Shared& shared) const {
  const Words& words = shared.words;
  const World& world = *shared.world;
  const int flowers = garden.count(Growth::flower);
  const int sprouts = garden.count(Growth::sprout);
  if (flowers + sprouts == 0) return words(Legend::of(world).about_plants);
  return words(world.grown, world.growth_text(words, flowers, sprouts)) + "\n" + words("Tap one to see its fact.");
}

void Progress::update(const Action& action, Shared& shared) {
  match(
      action, [&](Tab chosen) { tab = chosen; },
      [&](ChooseOperation chosen) {
        operation = chosen.operation;
        chosen_fact.reset();
      },
      [&](const ChooseFact& chosen) { chosen_fact = chosen.fact; },
      [&](const LookAt& looked) {
        look_at(looked.plant, shared);
        // So the browser's Back leads to the garden.
        shared.link.set(plant_parameter, compact_text(looked.plant.fact.problem()));
        shared.ask(effect::ShowLink{.link = link_text(shared.link), .is_step = true});
      },
      [&](GoBack) {
        take_plant_from_link(shared);
        lesson.reset();
        say(shared, summary(shared));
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

void Progress::recall(const Shared& shared) {
  const std::vector<const Sitting*> sittings = shared.history.sittings();
  const FluencyLimit limit = fluency_limit(shared);
  mastery = current_mastery(shared);
  garden = garden_of(mastery, shared);
  step = step_to_show(current_path(shared), mastery, limit);
  speed = speed_rank(mastery, limit);
  const Journey journey = journey_of(shared, limit);
  days_by_week = journey.days_by_week;
  days_by_week.back() += is_done_today(shared) ? 1 : 0;
  if (!journey.travels.has_begun_this_week) days_by_week.pop_back();
  orchard = Standings(sittings, shared.now.unix_seconds).met();
  skills = skills_rank(orchard);
  // One question of placement plants nothing.
  std::erase_if(orchard, [](const SkillStanding& tree) { return tree.passed == 0 && tree.questions < 2; });
}

void Progress::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PupilChanged>(event)) {
    take_plant_from_link(shared);
    garden = {};
    chosen_fact.reset();
    plant.reset();
    lesson.reset();
  } else if (std::holds_alternative<event::HistoryLoaded>(event)) {
    const bool is_first = !is_loaded();
    recall(shared);
    if (!is_first) return;
    for (const Sitting* sitting : shared.history.sittings()) {
      for (const Answer& answer : sitting->answers) {
        if (!answer.is_of_skill() && as_fact(answer.problem)) operation = answer.problem.operation;
      }
    }
    for (const Bed& bed : garden.beds) {
      for (const Plant& one : bed.plants) {
        if (shared.link.get(plant_parameter) == compact_text(one.fact.problem())) return look_at(one, shared);
      }
    }
    say(shared, summary(shared));
  }
}

}  // namespace tallystick
