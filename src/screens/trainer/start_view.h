#pragma once

#include <optional>

#include "screens/trainer/fact_trainer.h"
#include "ui/page.h"

namespace tallystick {

// What comes before a session: the child's age where it is wanted, the start card, and the choice of facts.
std::optional<FactTrainer::Action> draw_trainer_start(Page& page, Stack& whole, const FactTrainer& screen);

}  // namespace tallystick
