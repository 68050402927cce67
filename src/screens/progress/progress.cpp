#include "screens/progress/progress.h"

#include "app/tutor_settings.h"
#include "app/voice.h"
#include "core/match.h"

namespace tallystick {

Progress::Progress(Shared& shared) { shared.want_history(); }

void Progress::update(const Action& action, Shared& /*shared*/) {
  match(
      action,
      [&](ChooseOperation chosen) {
        operation = chosen.operation;
        chosen_fact.reset();
      },
      [&](const ChooseFact& chosen) { chosen_fact = chosen.fact; });
}

void Progress::receive(const Event& event, Shared& shared) {
  if (std::holds_alternative<event::PupilChanged>(event)) {
    mastery.reset();
    chosen_fact.reset();
  } else if (std::holds_alternative<event::HistoryLoaded>(event)) {
    if (!mastery) {
      for (const Sitting* sitting : shared.history.sittings()) {
        if (!sitting->answers.empty()) operation = sitting->answers.back().problem.operation;
      }
    }
    mastery = current_mastery(shared);
    say_in_turn(shared,
                {shared.words(info.title), shared.words.plural("{0} star", "{0} stars", mastery->reward().stars),
                 shared.words("Tap a square to see its fact.")});
  }
}

}  // namespace tallystick
