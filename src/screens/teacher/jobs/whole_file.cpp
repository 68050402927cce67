#include "screens/teacher/jobs/whole_file.h"

#include "classroom/edits/erase.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {

namespace {

// A pupil's file sets no assignment, removes nobody, leaves its pupil who they are, and keeps nothing ready for an id
// that may come later.
Roster as_pupils_file(const Roster& file, std::string_view pupil, const Roster& here) {
  const auto is_pupil = [&](std::string_view id) { return find_pupil(file, id) || find_pupil(here, id); };
  const auto is_taken = [&](const Address& address, std::string_view value) {
    const Address name{table::classes, address.row, roster_field::name};
    if (address.table == table::classes)
      return address.row == everybodys_row || !file.get(name).empty() || !here.get(name).empty();
    if (address.table == table::moves) return is_pupil(value);
    if (address.table == table::pupils && address.field == roster_field::removed) return false;
    if (address.table == table::pupils && address.field == roster_field::same_as)
      return address.row != pupil && address.row != guest_id && resolve_pupil(file, value) == pupil;
    if (is_table_of_pupils(address.table)) return address.row.empty() || is_pupil(address.row);
    return address.table != table::assignments;
  };
  Roster roster;
  for (const auto& [address, content] : file.entries()) {
    if (is_taken(address, content->value)) roster.merge(address, *content);
  }
  for (const Assignment& assignment : assignments(file)) note_assignment(roster, assignment);
  return roster;
}

}  // namespace

WholeFile::WholeFile(const Roster& here, const BackupReader& reader, const std::set<std::string>& owners,
                     bool joins_doubtful)
    : label(reader.label()) {
  const Roster& file = reader.roster();
  const bool is_pupils = label.kind == RecordKind::pupil_file;
  if (is_pupils) {
    own_name = find_pupil(file, label.pupil).value_or(Pupil()).name;
    restored = open_class_file(here, as_pupils_file(file, label.pupil, here), joins_doubtful);
  } else {
    restored = (label.kind == RecordKind::class_file ? open_class_file : restore_roster)(here, file, joins_doubtful);
  }
  changes = file_changes(here, restored.roster, owners, is_pupils ? label.pupil : "");
}

bool WholeFile::needs_consent(const Roster& here, bool was_asked_for) const {
  const bool may_add = label.kind != RecordKind::pupil_file && (was_asked_for || count_pupils(here) == 0);
  return changes.replaces() || !restored.doubtful.empty() || (changes.adds() && !may_add);
}

void WholeFile::sift(std::vector<Batch>& arriving) {
  Roster& roster = restored.roster;
  drop_erased(roster, arriving);
  if (label.kind != RecordKind::pupil_file) return;
  std::erase_if(arriving,
                [&](const Batch& batch) { return owner_of(roster, batch) != resolve_pupil(roster, label.pupil); });
  mark_handed_in(roster, arriving);
}

std::vector<std::string> WholeFile::take(const ChosenFile& file, Shared& shared, Outcome& outcome) const {
  const Words& words = shared.words;
  std::vector<std::string> results;
  // A merge, since the roster may have changed while the work was stored.
  shared.roster.merge(restored.roster);
  if (label.kind != RecordKind::pupil_file) {
    results.push_back(restored.added == 0
                          ? words("Restored {0}. Its work is here, and nobody was added.", file.name)
                          : words.plural("Restored {1}: {0} new pupil.", "Restored {1}: {0} new pupils.",
                                         static_cast<std::int64_t>(restored.added), file.name));
  } else if (find_pupil(shared.roster, label.pupil)) {
    shared.choose_pupil(label.pupil);
    results.push_back(words("The work of {0} is back on this device.", shared.name_of(label.pupil)));
  }
  std::vector<std::string> erased;
  for (const Pupil& pupil : restored.erased) {
    outcome.erased.push_back({file, pupil});
    erased.push_back(pupil.name);
  }
  const auto tell = [&](const char* english, const std::vector<std::string>& names) {
    if (!names.empty()) results.push_back(words(english, list_text(words, names, most_pupils)));
  };
  tell(translatable("Brought back after being removed: {0}"), restored.brought_back);
  tell(translatable("These pupils were already here under the same name, so they were not added twice: {0}"),
       restored.joined);
  tell(translatable("Left out, because they were erased on this device: {0}"), erased);
  return results;
}

}  // namespace tallystick
