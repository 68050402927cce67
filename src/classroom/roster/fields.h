#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "classroom/roster/roster.h"

// How the roster's values are written. Only for the files that give them a meaning.
namespace tallystick::roster_value {

inline constexpr std::string_view yes = "1";
// In `removed`, of a class and of the pupils who went with it.
inline constexpr std::string_view away = "away";

// 0 for anything but a number from 0 to `most`.
std::int64_t number_in(std::string_view text, std::int64_t most);
std::string number_text(std::int64_t number);
std::string stored_name(std::string_view name);
bool is_removed(const Roster& roster, std::string_view in_table, std::string_view id);
// Whether a teacher has ever set this field of the pupil. Unlike Versioned::is_teachers(), it outlasts later edits.
bool teacher_has_set(const Roster& roster, std::string_view pupil, std::string_view field);
// Empty where the row has none, or it is gone.
std::string class_of(const Roster& roster, std::string_view in_table, std::string_view id);

}  // namespace tallystick::roster_value
