#include "screens/progress/progress.h"

#include "app/tutor_settings.h"

namespace tallystick {

Progress::Progress(Shared& shared) { shared.want_history(); }

void Progress::update(const Action& action, Shared& /*shared*/) {
  if (const auto* chosen = std::get_if<ChooseOperation>(&action)) {
    operation = chosen->operation;
    chosen_fact.reset();
  } else if (const auto* cell = std::get_if<ChooseFact>(&action)) {
    chosen_fact = cell->fact;
  }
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
  }
}

}  // namespace tallystick
