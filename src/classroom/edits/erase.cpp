#include "classroom/edits/erase.h"

#include "classroom/roster/fields.h"
#include "classroom/term/class_link.h"

namespace tallystick {

void erase_pupil(Roster& roster, std::string_view id) {
  const std::optional<Pupil> pupil = find_pupil(roster, id);
  if (!pupil) return;
  for (const std::string& own : ids_of(roster, id)) forget_class_links_with(roster, own);
  for (const auto& [address, content] : roster.entries()) {
    const bool is_alias_link = address.table == table::pupils && address.field == roster_field::same_as;
    if (is_table_of_pupils(address.table) && !is_alias_link && resolve_pupil(roster, address.row) == pupil->id) {
      roster.withdraw(address);
    }
  }
  roster.set({table::pupils, pupil->id, roster_field::erased}, roster_value::yes);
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
