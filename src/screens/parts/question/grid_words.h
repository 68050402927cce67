#pragma once

#include <cstddef>
#include <string>

#include "app/words/words.h"
#include "learning/written/slips.h"
#include "learning/written/worked_steps.h"

namespace tallystick {

// `tens of the answer`
std::string cell_name(const Words& words, Operation operation, const Cell& cell);
std::string worked_step_text(const Words& words, Operation operation, const WorkedSteps& sheet, std::size_t position);
// `What is 8 × 7?` Empty where the slip is in no fact.
std::string slip_question(const Words& words, const Slip& slip);

}  // namespace tallystick
