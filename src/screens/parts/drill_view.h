#pragma once

#include <optional>
#include <string>

#include "core/drill.h"
#include "learning/facts/mastery.h"
#include "ui/page.h"
#include "ui/widgets/buttons.h"

namespace tallystick {

// What the link asks for that the controls cannot show. Empty where there is nothing.
std::string special_drill_text(const Words& words, const Drill& drill);
// What the work is, for the card that comes before it.
std::string work_text(const Words& words, const Drill& drill);
std::string facts_text(const Words& words, const FactChoice& facts);
// Among the four operations and the mix. None for a teacher's own list.
std::optional<std::size_t> operation_position(const Drill& drill);
// The `Operation` control. Gives a new choice as a link's `op` has it.
std::optional<int> operation_choice(Page& page, Stack& stack, const Drill& drill);
// The `Kind of question` control, by position in `question_kinds`.
std::optional<std::size_t> kind_choice(Page& page, Flow& flow, std::size_t kind);
// With carrying and borrowing, without, or either way. Gives a new choice.
std::optional<std::optional<bool>> regroup_choice(Page& page, Flow& flow, std::optional<bool> regroups);
// The `Total` of number bonds.
std::optional<int> bond_choice(Page& page, Flow& flow, int total);
// The seconds for a fluent answer. Gives a new choice as the setting holds it.
std::optional<std::string> limit_choice(Page& page, Stack& stack, FluencyLimit current);

}  // namespace tallystick
