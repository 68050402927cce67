#include "classroom/edits/erase.h"

#include "classroom/names.h"
#include "classroom/roster/fields.h"
#include "classroom/term/class_link.h"

namespace tallystick {

namespace {

// An id that was given to another pupil still has the name that was typed under it.
void forget_name(Roster& roster, const std::string& name) {
  const std::string key = name_key(name);
  for (const std::string_view id : roster.index().named(roster, roster_field::name, key)) {
    const std::optional<Pupil> bearer = find_pupil(roster, id);
    if (bearer && name_key(bearer->name) != key) roster.withdraw({table::pupils, id, roster_field::name});
  }
}

}  // namespace

void erase_pupil(Roster& roster, std::string_view id) {
  const std::optional<Pupil> pupil = find_pupil(roster, id);
  if (!pupil) return;
  std::vector<std::string> names;
  for (const auto& [address, content] : roster.entries()) {
    const bool is_alias_link = address.table == table::pupils && address.field == roster_field::same_as;
    if (!is_table_of_pupils(address.table) || is_alias_link || resolve_pupil(roster, address.row) != pupil->id)
      continue;
    if (address.field == roster_field::name || address.field == roster_field::earlier_name)
      names.push_back(content->value);
    roster.withdraw(address);
  }
  roster.set({table::pupils, pupil->id, roster_field::erased}, roster_value::yes);
  for (const std::string& name : names) forget_name(roster, name);
  drop_erased_from_links(roster);
}

void drop_erased(const Roster& roster, std::vector<Batch>& batches) {
  std::erase_if(batches, [&](const Batch& batch) { return is_erased(roster, owner_of(roster, batch)); });
}

void bring_back_erased(Roster& roster, const Pupil& from_file) {
  if (!is_erased(roster, from_file.id)) return;
  roster.set({table::pupils, resolve_pupil(roster, from_file.id), roster_field::erased}, {});
  rename_pupil(roster, from_file.id, from_file.name);
}

}  // namespace tallystick
