#include <array>
#include <utility>

#include "classroom/order.h"
#include "classroom/roster/fields.h"
#include "classroom/roster/roster.h"

namespace tallystick {
namespace {

using namespace roster_value;

constexpr std::string_view fragment_field = "link";
constexpr std::string_view goal_field = "goal";
constexpr std::string_view created_field = "created";

std::array<std::pair<std::string_view, std::string>, 5> fields_of(const Assignment& assignment) {
  return {{{roster_field::name, stored_name(assignment.title)},
           {fragment_field, assignment.link},
           {goal_field, number_text(assignment.goal)},
           {roster_field::class_id, assignment.class_id},
           {created_field, number_text(assignment.created)}}};
}

}  // namespace

std::string assignment_id(std::string_view from_link) { return stored_name(from_link); }

std::vector<Assignment> assignments(const Roster& roster) {
  std::vector<std::string_view> ids = roster.rows(table::assignments);
  sort_by(ids, [&](std::string_view id) {
    return SortKey{-number_in(roster.get({table::assignments, id, created_field}), latest_time), {}};
  });
  std::vector<Assignment> found;
  for (const std::string_view id : ids) {
    if (auto assignment = find_assignment(roster, id)) found.push_back(std::move(*assignment));
  }
  return found;
}

std::optional<Assignment> find_assignment(const Roster& roster, std::string_view id) {
  constexpr std::int64_t largest_goal = 1'000'000;
  if (id.empty() || roster.entries(table::assignments, id).empty()) return std::nullopt;
  if (is_removed(roster, table::assignments, id)) return std::nullopt;
  const std::string_view class_id = roster.get({table::assignments, id, roster_field::class_id});
  if (roster.get({table::classes, class_id, roster_field::removed}) == away) return std::nullopt;
  return Assignment{.id = std::string(id),
                    .title = std::string(roster.get({table::assignments, id, roster_field::name})),
                    .link = std::string(roster.get({table::assignments, id, fragment_field})),
                    .goal = static_cast<int>(number_in(roster.get({table::assignments, id, goal_field}), largest_goal)),
                    .class_id = class_of(roster, table::assignments, id),
                    .created = number_in(roster.get({table::assignments, id, created_field}), latest_time)};
}

void save_assignment(Roster& roster, const Assignment& assignment) {
  if (assignment.id.empty()) return;
  for (const auto& [name, value] : fields_of(assignment)) roster.set({table::assignments, assignment.id, name}, value);
  bring_back_assignment(roster, assignment.id);
}

void note_assignment(Roster& roster, const Assignment& assignment) {
  if (assignment.id.empty() || !roster.entries(table::assignments, assignment.id).empty()) return;
  for (const auto& [name, value] : fields_of({assignment.id, assignment.title, assignment.link, assignment.goal})) {
    if (!value.empty()) roster.take({table::assignments, assignment.id, name}, {0, value});
  }
}

void remove_assignment(Roster& roster, std::string_view id) {
  if (!id.empty()) roster.set({table::assignments, id, roster_field::removed}, yes);
}

void bring_back_assignment(Roster& roster, std::string_view id) {
  roster.set({table::assignments, id, roster_field::removed}, {});
}

}  // namespace tallystick
