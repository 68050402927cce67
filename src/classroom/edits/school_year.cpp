#include "classroom/edits/school_year.h"

#include <algorithm>

#include "classroom/relay/relay_class.h"
#include "classroom/term/link_making.h"

namespace tallystick {

std::string next_years_name(std::string_view name) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t first = name.find_first_of(digits);
  if (first == std::string_view::npos) return {};
  // A longer number is a room's, or a date.
  if (std::min(name.find_first_not_of(digits, first), name.size()) > first + 1) return {};
  return std::string(name).replace(first, 1, std::to_string(name[first] - '0' + 1));
}

std::string move_class_up(Roster& roster, Random& random, std::string_view id, std::string_view new_name) {
  std::string next = add_class(roster, random, new_name);
  for (const Pupil& pupil : pupils_in(roster, id)) set_class(roster, pupil.id, next);
  roster.set(plan_address(next, link_field::form), roster.get(plan_address(id, link_field::form)));
  hand_on_relay_class(roster, id, next);
  put_away_class(roster, id);
  return next;
}

std::vector<Pupil> pupils_without_class(const Roster& roster) {
  std::vector<Pupil> found = pupils(roster);
  std::erase_if(found, [](const Pupil& pupil) { return !pupil.class_id.empty(); });
  return found;
}

std::string gather_class(Roster& roster, Random& random, std::string_view name) {
  const bool is_first = classes(roster).empty();
  std::string id = add_class(roster, random, name);
  for (const Pupil& pupil : pupils_without_class(roster)) set_class(roster, pupil.id, id);
  if (!is_first) return id;
  hand_on_link(roster, id);
  for (Assignment assignment : assignments(roster)) {
    if (!assignment.is_set()) continue;
    assignment.class_id = id;
    save_assignment(roster, assignment);
  }
  return id;
}

}  // namespace tallystick
