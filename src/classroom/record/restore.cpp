#include "classroom/record/restore.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

#include "classroom/roster/duplicates.h"

namespace tallystick {
namespace {

bool has_id(const std::vector<std::string>& ids, std::string_view id) {
  return std::ranges::find(ids, id) != ids.end();
}

// The file's pupils whom one side has erased and the other has not. This side has its way.
struct Erasures {
  std::vector<std::string> only_here;
  std::vector<std::string> only_in_file;

  [[nodiscard]] bool bar(const Roster& from_file, const Address& address) const {
    if (only_here.empty() && only_in_file.empty()) return false;
    // A move to one who is erased here is kept, since it tells which batches to drop.
    if (address.table == table::moves) return has_id(only_in_file, resolve_pupil(from_file, from_file.get(address)));
    const std::string pupil = resolve_pupil(from_file, address.row);
    return is_table_of_pupils(address.table) && (has_id(only_here, pupil) || has_id(only_in_file, pupil));
  }
};

Erasures find_erasures(Restored& restored, const Roster& here, const Roster& from_file) {
  Erasures erasures;
  for (const std::string_view id : from_file.rows(table::pupils)) {
    const std::string pupil = resolve_pupil(from_file, id);
    if (is_erased(from_file, pupil)) {
      if (find_pupil(here, id)) erasures.only_in_file.push_back(pupil);
      continue;
    }
    if (!is_erased(here, id) || has_id(erasures.only_here, pupil)) continue;
    erasures.only_here.push_back(pupil);
    if (std::optional<Pupil> named = find_pupil(from_file, pupil)) restored.erased.push_back(std::move(*named));
    for (const std::string& alias : ids_of(from_file, pupil)) {
      if (here.entries(table::pupils, alias).empty()) set_same_as(restored.roster, alias, resolve_pupil(here, id));
    }
  }
  return erasures;
}

Restored take_file(const Roster& here, const Roster& from_file, bool is_backup) {
  Restored restored{.roster = here};
  const Erasures erasures = find_erasures(restored, here, from_file);
  for (const auto& [address, content] : from_file.entries()) {
    const bool is_desks_own = is_hand_in_date(address) || address.table == table::relay;
    if (address.table == table::device || (is_desks_own && !is_backup) || erasures.bar(from_file, address)) continue;
    // A counter of 0 marks a note, which each device makes for itself.
    const Versioned* held = here.find(address);
    if (held != nullptr && held->counter > 0 && held->counter == content->counter && held->value != content->value) {
      ++restored.disagreements;
    }
    restored.roster.take(address, *content);
  }
  for (const Roster* side : {&here, &from_file}) {
    for (const Pupil& pupil : pupils(*side)) bring_back_pupil(restored.roster, pupil.id);
  }
  return restored;
}

void join_by_name(Restored& restored, const Roster& from_file, std::vector<DuplicatePupil> duplicates,
                  bool joins_doubtful) {
  std::ranges::copy_if(duplicates, std::back_inserter(restored.doubtful), std::not_fn(&DuplicatePupil::is_sure));
  std::erase_if(duplicates, [&](const DuplicatePupil& pair) { return !pair.is_sure && !joins_doubtful; });
  join_duplicates(restored.roster, from_file, duplicates);
  for (const DuplicatePupil& pair : duplicates)
    restored.joined.push_back(find_pupil(restored.roster, pair.local.id).value_or(pair.local).name);
}

Restored counted(Restored restored, const Roster& here) {
  const std::vector<Pupil> listed = pupils(restored.roster);
  if (listed.size() > most_pupils && listed.size() > count_pupils(here)) {
    return {.roster = here, .fault = RecordFault::too_many_pupils};
  }
  for (const Pupil& pupil : listed) {
    std::optional<Pupil> before;
    for (const std::string& id : ids_of(restored.roster, pupil.id)) {
      if (!before) before = find_pupil(here, id);
    }
    if (!before) ++restored.added;
    if (before && before->removed) restored.brought_back.push_back(pupil.name);
  }
  return restored;
}

}  // namespace

Restored restore_roster(const Roster& here, const Roster& from_file, bool joins_doubtful) {
  Restored restored = take_file(here, from_file, true);
  join_by_name(restored, from_file, duplicate_pupils(restored.roster, here, from_file, false), joins_doubtful);
  return counted(std::move(restored), here);
}

Restored open_class_file(const Roster& here, const Roster& from_file, bool joins_doubtful) {
  // Version 1 wrote the teacher's hand-in dates into these files, and they are false on any other device.
  Restored restored = take_file(here, from_file, false);
  join_by_name(restored, from_file, duplicate_pupils(restored.roster, here, from_file, true), joins_doubtful);
  return counted(std::move(restored), here);
}

}  // namespace tallystick
