#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "classroom/roster/roster.h"

namespace tallystick {

// `Grade 4B` for `Grade 3B`. Empty where the name has no number that could be a year group's.
std::string next_years_name(std::string_view name);
// Its pupils go to a new class, whose id it gives, and keep their work. The old one is put away with its assignments.
std::string move_class_up(Roster& roster, Random& random, std::string_view id, std::string_view new_name);

std::vector<Pupil> pupils_without_class(const Roster& roster);
// Makes a class of those pupils, and gives its id. Where it is the first, the link and the assignments become its own
// too.
std::string gather_class(Roster& roster, Random& random, std::string_view name);

}  // namespace tallystick
