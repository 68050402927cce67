#pragma once

#include <optional>
#include <string>

#include "core/drill.h"
#include "learning/facts/mastery.h"
#include "ui/page.h"

namespace tallystick {

// What the link asks for that the controls cannot show. Empty where there is nothing.
std::string special_drill_text(const Words& words, const Drill& drill);
// What the work is, for the card that comes before it.
std::string work_text(const Words& words, const Drill& drill);
std::string facts_text(const Words& words, const FactChoice& facts);
// The `Operation` control. Gives a new choice as a link's `op` has it.
std::optional<int> operation_choice(Page& page, Stack& stack, const Drill& drill);
// The `Kind of question` control, by position in `question_kinds`.
std::optional<std::size_t> kind_choice(Page& page, Stack& stack, std::size_t kind);
// The `Total` of number bonds.
std::optional<int> bond_choice(Page& page, Stack& stack, int total);
// The seconds for a fluent answer. Gives a new choice as the setting holds it.
std::optional<std::string> limit_choice(Page& page, Stack& stack, FluencyLimit current);

}  // namespace tallystick
