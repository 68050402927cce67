#include "classroom/record/file_changes.h"

#include <algorithm>

#include "classroom/names.h"
#include "classroom/roster/fields.h"
#include "classroom/term/link_making.h"

namespace tallystick {

namespace {

class Comparison {
 public:
  Comparison(const Roster& here, const Roster& after, std::string_view own_pupil)
      : here_(here), after_(after), own_(own_pupil.empty() ? "" : resolve_pupil(after, own_pupil)) {}

  void note_pupil(std::string_view id, bool replaces) {
    const std::optional<Pupil> pupil = find_pupil(here_, id);
    if (pupil && !is_own(*pupil)) (replaces ? changes.changed_pupils : changes.grown_pupils).insert(pupil->name);
  }

  void note_value(const Address& address, std::string_view value) {
    const bool replaces = !here_.get(address).empty();
    if (address.table == table::classes) {
      note_class(address);
    } else if (address.table == table::relay) {
      // Whoever holds a class's secret reads all of its work.
      note_class({table::classes, after_.get({table::relay, address.row, roster_field::class_id})});
      note_pupil(address.field.substr(address.field.find(' ') + 1), true);
    } else if (address.table == table::assignments) {
      const std::optional<Assignment> set = find_assignment(here_, address.row);
      if (set && set->is_set()) changes.changed_assignments.insert(set->title.empty() ? set->id : set->title);
    } else if (address.table == table::moves) {
      const std::string_view from = replaces ? here_.get(address) : address.row;
      if (resolve_pupil(after_, from) == resolve_pupil(after_, value)) return;
      note_pupil(from, replaces);
      note_pupil(value, false);
    } else if (address.table == table::pupils) {
      note_listing(address, value);
    } else if (address.table != table::device) {
      note_pupil(address.row, replaces && address.table == table::settings);
    }
  }

  void note_newcomers() {
    for (const Pupil& pupil : pupils(after_)) {
      const auto is_here = [&](const std::string& id) { return find_pupil(here_, id).has_value(); };
      if (pupil.id != own_ && std::ranges::none_of(ids_of(after_, pupil.id), is_here))
        changes.new_pupils.insert(pupil.name);
    }
    // A pupil brings their own class to a device that has none.
    if (!own_.empty() && classes(here_).empty()) return;
    for (const SchoolClass& one : classes(after_)) {
      if (here_.entries(table::classes, one.id).empty()) changes.new_classes.insert(one.name);
    }
  }

  FileChanges changes;

 private:
  // One who typed the same first name here may become the file's pupil. One whom a teacher listed is somebody else.
  [[nodiscard]] bool is_own(const Pupil& pupil) const {
    if (pupil.id == resolve_pupil(here_, own_)) return true;
    if (resolve_pupil(after_, pupil.id) != own_ || is_teachers(pupil.id, roster_field::name)) return false;
    const auto first_name = [](std::string_view name) { return folded(name.substr(0, name.find(' '))); };
    return first_name(pupil.name) == first_name(after_.get({table::pupils, own_, roster_field::name}));
  }

  [[nodiscard]] bool is_teachers(std::string_view id, std::string_view field) const {
    return roster_value::teacher_has_set(here_, id, field);
  }

  void note_class(const Address& address) {
    const std::string_view name = here_.get({table::classes, address.row, roster_field::name});
    const bool is_in_use = address.row == everybodys_row ? count_pupils(here_) > 0 : !name.empty();
    // These only count the link's editions.
    const bool is_a_count = address.field == link_field::edition || address.field == link_field::content;
    if (is_in_use && (!is_a_count || !own_.empty())) changes.changed_classes.emplace(name);
  }

  void note_listing(const Address& address, std::string_view value) {
    const std::optional<Pupil> pupil = find_pupil(here_, address.row);
    const bool is_alias = address.field == roster_field::same_as;
    if (is_alias) note_pupil(value, false);
    if (!pupil || is_hand_in_date(address) || address.field == roster_field::removed)
      return note_pupil(address.row, false);
    const bool is_name_or_class = address.field == roster_field::name || address.field == roster_field::class_id;
    if (is_name_or_class && is_teachers(address.row, address.field)) changes.changed_pupils.insert(pupil->name);
    // A list that was pasted again becomes the file's, which Restored::joined tells of.
    const bool is_joined = is_alias && pupil->id == address.row && !find_pupil(here_, value) && own_.empty();
    note_pupil(address.row, !is_joined && (is_alias || !here_.get(address).empty()));
  }

  const Roster& here_;
  const Roster& after_;
  std::string own_;
};

}  // namespace

FileChanges file_changes(const Roster& here, const Roster& after, const std::set<std::string>& owners,
                         std::string_view own_pupil) {
  Comparison comparison(here, after, own_pupil);
  for (const auto& [address, content] : after.entries()) {
    if (here.get(address) != content->value) comparison.note_value(address, content->value);
  }
  for (const std::string& owner : owners) comparison.note_pupil(owner, false);
  comparison.note_newcomers();
  return std::move(comparison.changes);
}

}  // namespace tallystick
