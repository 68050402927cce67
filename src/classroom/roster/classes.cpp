#include "classroom/names.h"
#include "classroom/order.h"
#include "classroom/roster/fields.h"
#include "classroom/roster/roster.h"

namespace tallystick {
namespace {

using namespace roster_value;

std::vector<SchoolClass> list_classes(const Roster& roster, std::string_view removed) {
  std::vector<SchoolClass> found;
  for (const std::string_view id : roster.rows(table::classes)) {
    const std::string_view name = roster.get({table::classes, id, roster_field::name});
    if (!name.empty() && roster.get({table::classes, id, roster_field::removed}) == removed) {
      found.push_back({std::string(id), std::string(name)});
    }
  }
  sort_by(found, [](const SchoolClass& listed) { return SortKey{0, folded(listed.name)}; });
  return found;
}

}  // namespace

std::vector<SchoolClass> classes(const Roster& roster) { return list_classes(roster, {}); }

std::vector<SchoolClass> put_away_classes(const Roster& roster) { return list_classes(roster, away); }

std::optional<SchoolClass> duplicate_class(const Roster& roster, std::string_view name, std::string_view own_id) {
  for (const SchoolClass& other : classes(roster)) {
    if (other.id != own_id && class_key(other.name) == class_key(name)) return other;
  }
  return std::nullopt;
}

std::string add_class(Roster& roster, Random& random, std::string_view name) {
  std::string id = new_id(random);
  rename_class(roster, id, name);
  return id;
}

void rename_class(Roster& roster, std::string_view id, std::string_view name) {
  const std::string cleaned = stored_name(name);
  if (is_id(id) && !cleaned.empty()) roster.set({table::classes, id, roster_field::name}, cleaned);
}

void remove_class(Roster& roster, std::string_view id) {
  if (is_id(id)) roster.set({table::classes, id, roster_field::removed}, yes);
}

void put_away_class(Roster& roster, std::string_view id) {
  if (!is_id(id)) return;
  for (const Pupil& pupil : pupils_in(roster, id)) roster.set({table::pupils, pupil.id, roster_field::removed}, away);
  roster.set({table::classes, id, roster_field::removed}, away);
}

void bring_back_class(Roster& roster, std::string_view id) {
  roster.set({table::classes, id, roster_field::removed}, {});
  for (const Pupil& pupil : removed_pupils(roster)) {
    const bool went_with_it = roster.get({table::pupils, pupil.id, roster_field::removed}) == away;
    if (went_with_it && pupil.class_id == id) bring_back_pupil(roster, pupil.id);
  }
}

}  // namespace tallystick
