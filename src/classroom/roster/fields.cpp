#include "classroom/roster/fields.h"

#include <charconv>

#include "classroom/names.h"
#include "core/utf8.h"

namespace tallystick::roster_value {

std::int64_t number_in(std::string_view text, std::int64_t most) {
  std::int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number < 0 || number > most ? 0 : number;
}

std::string number_text(std::int64_t number) { return number == 0 ? std::string() : std::to_string(number); }

std::string stored_name(std::string_view name) { return clean_name(first_code_points(clean_name(name), longest_name)); }

bool is_removed(const Roster& roster, std::string_view in_table, std::string_view id) {
  return !roster.get({in_table, id, roster_field::removed}).empty();
}

bool teacher_has_set(const Roster& roster, std::string_view pupil, std::string_view field) {
  const Versioned* held = roster.find({table::pupils, pupil, field});
  return held != nullptr && held->counter >= teachers_step;
}

std::string class_of(const Roster& roster, std::string_view in_table, std::string_view id) {
  const std::string_view class_id = roster.get({in_table, id, roster_field::class_id});
  if (class_id.empty() || roster.get({table::classes, class_id, roster_field::name}).empty()) return {};
  const bool went_with_it = roster.get({in_table, id, roster_field::removed}) == away;
  return is_removed(roster, table::classes, class_id) && !went_with_it ? std::string() : std::string(class_id);
}

}  // namespace tallystick::roster_value
