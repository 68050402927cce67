#include "classroom/record/hand_in.h"

#include <algorithm>

#include "classroom/clocks.h"
#include "classroom/edits/erase.h"
#include "classroom/names.h"
#include "classroom/order.h"
#include "classroom/roster/duplicates.h"

namespace tallystick {
namespace {

// What a child chose or earned, such as purchases. It travels with their work, both ways.
bool is_childs_own(std::string_view in_table) {
  return is_table_of_pupils(in_table) && in_table != table::pupils && in_table != table::settings &&
         in_table != table::clocks;
}

// A hand-in's date is true only on the device that took it.
void copy_row(Roster& to, const Roster& from, std::string_view id) {
  for (const auto& [address, content] : from.entries(table::pupils, id)) {
    if (address.field != roster_field::handed_in) to.merge(address, *content);
  }
}

void copy_place_in_class(Roster& to, const Roster& from, const Pupil& pupil) {
  to.copy_from(from, table::settings, pupil.id);
  if (!pupil.class_id.empty()) to.copy_from(from, table::classes, pupil.class_id);
}

// Every device has a guest, so the file gives this one an id of its own, which stays the same from day to day.
std::string rename_guest(Record& record) {
  std::string id = std::string(guest_id).append(record.batches.empty() ? "0" : record.batches.front().id).substr(0, 32);
  Roster roster;
  roster.copy_from(record.roster, table::assignments);
  // With a counter of 0, any real move or claim beats these.
  for (const Batch& batch : record.batches) roster.merge({table::moves, batch.first_pupil, batch.id}, {0, id});
  record.roster = std::move(roster);
  return id;
}

std::string write_file(Record record, const Label& label) {
  if (std::string text = write_record(record, label) + '\n'; text.size() <= largest_record_bytes) return text;
  BackupWriter writer;
  std::string text = writer.begin(record.roster, label);
  text += writer.add(std::move(record.batches));
  return text + writer.end();
}

// The label's first.
std::vector<std::string_view> ids_in(const HandIn& hand_in) {
  std::vector<std::string_view> ids = hand_in.roster.rows(table::pupils);
  ids.insert(ids.begin(), hand_in.label.pupil);
  return ids;
}

// As Mira S. and Miranda do with Mira. Pupil 12 does not begin with Pupil 1.
bool begins_with_name(std::string_view whole, std::string_view start) {
  const auto is_digit = [](char character) { return character >= '0' && character <= '9'; };
  return !start.empty() && whole.size() > start.size() && whole.starts_with(start) &&
         !(is_digit(start.back()) && is_digit(whole[start.size()]));
}

HandInMatch match_by_name(const Roster& roster, std::string_view name) {
  // Those who have the name, or have handed in under it.
  std::vector<std::string> likely;
  std::vector<std::string_view> bearers;
  const auto add = [&](std::string id) {
    if (std::ranges::find(likely, id) == likely.end() && is_listed(roster, id)) likely.push_back(std::move(id));
  };
  for (const std::string_view id : roster.index().named(roster, name_key(name))) {
    std::string pupil = resolve_pupil(roster, id);
    if (pupil == id && is_listed(roster, id)) bearers.push_back(id);
    add(std::move(pupil));
  }
  const bool is_known = !likely.empty();
  const std::string plain = folded(name);
  bool begins_another = false;
  for (const auto& [id, other] : roster.index().pupils()) {
    if (begins_with_name(other, plain) && is_listed(roster, id)) begins_another = true;
    if (is_short_for(plain, other) || is_short_for(other, plain)) add(id);
  }
  if (bearers.size() == 1 && !begins_another) return {.pupil = std::string(bearers.front()), .by_name = true};
  // That one `Sam` was Sam Lee says nothing of the next, where the class has a Sam Wu too.
  if (bearers.empty() && is_known && likely.size() == 1) return {.pupil = likely.front(), .by_name = true};
  HandInMatch match;
  for (const std::string& id : likely) match.likely.push_back(*find_pupil(roster, id));
  sort_by(match.likely, [](const Pupil& pupil) { return SortKey{0, folded(pupil.name)}; });
  return match;
}

// Whether an answer of `other` came between two of `one` that were given without a break.
bool interrupts(const std::vector<Answer>& one, const std::vector<Answer>& other) {
  constexpr std::int64_t longest_pause = 300;
  if (one.empty() || other.empty() || other.back().when < one.front().when || other.front().when > one.back().when) {
    return false;
  }
  std::size_t next = 0;
  for (std::size_t i = 1; i < one.size(); ++i) {
    const std::int64_t pause = one[i].when - one[i - 1].when;
    while (next < other.size() && other[next].when < one[i - 1].when) ++next;
    if (next < other.size() && other[next].when <= one[i].when && pause > 0 && pause <= longest_pause) return true;
  }
  return false;
}

}  // namespace

Record record_of(const Roster& roster, const std::string& pupil, std::vector<Batch> batches) {
  Record record{.batches = std::move(batches)};
  for (const std::string& id : ids_of(roster, pupil)) copy_row(record.roster, roster, id);
  for (const auto& [address, content] : roster.entries()) {
    const bool is_move = address.table == table::moves;
    if (!is_move && !is_childs_own(address.table)) continue;
    // Moves away from the pupil go too, since an earlier file may have counted that work as theirs.
    const bool theirs = pupil != guest_id && resolve_pupil(roster, address.row) == pupil;
    if (theirs || (is_move && resolve_pupil(roster, content->value) == pupil)) record.roster.merge(address, *content);
  }
  for (const Batch& batch : record.batches) {
    if (!batch.assignment.empty()) record.roster.copy_from(roster, table::assignments, batch.assignment);
  }
  return record;
}

std::string write_hand_in(const Roster& roster, std::string_view pupil, std::vector<Batch> batches, std::int64_t now) {
  std::string id = resolve_pupil(roster, pupil);
  Record record = record_of(roster, id, std::move(batches));
  if (id == guest_id) id = rename_guest(record);
  return write_file(std::move(record), {.kind = RecordKind::hand_in, .made = now, .pupil = id});
}

std::string write_pupil_file(const Roster& roster, std::string_view pupil, std::vector<Batch> batches,
                             std::int64_t now) {
  const std::string id = resolve_pupil(roster, pupil);
  Record record = record_of(roster, id, std::move(batches));
  if (const std::optional<Pupil> found = find_pupil(roster, id)) copy_place_in_class(record.roster, roster, *found);
  return write_file(std::move(record), {.kind = RecordKind::pupil_file, .made = now, .pupil = id});
}

std::string write_class_file(const Roster& roster, std::string_view class_id, std::int64_t now) {
  Record record;
  for (const Pupil& pupil : pupils_in(roster, class_id)) {
    copy_row(record.roster, roster, pupil.id);
    copy_place_in_class(record.roster, roster, pupil);
  }
  return write_record(record, {.kind = RecordKind::class_file, .made = now}) + '\n';
}

std::string_view HandIn::name() const { return roster.get({table::pupils, label.pupil, roster_field::name}); }

HandInMatch match_hand_in(const Roster& roster, const HandIn& hand_in) {
  for (const std::string_view id : ids_in(hand_in)) {
    if (const std::optional<Pupil> known = find_pupil(roster, id)) return {.pupil = known->id};
    if (is_erased(roster, id)) return {.erased = true};
  }
  return hand_in.name().empty() ? HandInMatch() : match_by_name(roster, hand_in.name());
}

bool seems_another_child(const Roster& roster, const HandIn& hand_in, const std::vector<Batch>& stored,
                         const std::vector<Batch>& arriving) {
  for (const Batch& theirs : arriving) {
    const auto is_copy = [&](const Batch& ours) {
      return ours.id == theirs.id && ours.first_pupil == theirs.first_pupil;
    };
    if (std::ranges::any_of(stored, is_copy)) return false;
  }
  for (const Batch& theirs : arriving) {
    for (const Batch& ours : stored) {
      const std::vector<Answer>& one = theirs.sitting.answers;
      if (interrupts(one, ours.sitting.answers) || interrupts(ours.sitting.answers, one)) return true;
    }
  }
  return std::ranges::any_of(assignments(hand_in.roster), [&](const Assignment& met) {
    const int goal = find_assignment(roster, met.id).value_or(met).goal;
    return goal > 0 && assignment_progress(stored, met.id).finished >= goal &&
           assignment_progress(arriving, met.id).finished >= goal;
  });
}

void take_hand_in(Roster& roster, const HandIn& hand_in, std::string_view pupil, std::int64_t now) {
  const std::string owner = resolve_pupil(roster, pupil);
  if (!is_id(owner) || is_erased(roster, owner)) return;
  for (const std::string_view id : ids_in(hand_in)) {
    if (id == guest_id || find_pupil(roster, id)) continue;
    set_same_as(roster, id, owner);
    // The name is kept for the next file, which has a new id if the device was wiped.
    const Address name{table::pupils, id, roster_field::name};
    roster.set(name, clean_name(hand_in.roster.get(name)));
  }
  for (const auto& [address, content] : hand_in.roster.entries()) {
    if (address.table == table::moves || is_childs_own(address.table)) roster.take(address, *content);
  }
  for (Assignment assignment : assignments(hand_in.roster)) {
    assignment.class_id.clear();
    note_assignment(roster, assignment);
  }
  date_hand_in(roster, owner, {.made = hand_in.label.made, .opened = now});
}

void take_hand_in_as_new_pupil(Roster& roster, const HandIn& hand_in, std::string_view class_id, std::int64_t now) {
  const std::optional<Pupil> pupil = find_pupil(hand_in.roster, hand_in.label.pupil);
  if (!pupil) return;
  bring_back_erased(roster, *pupil);
  rename_pupil(roster, pupil->id, pupil->name);
  set_emblem(roster, pupil->id, pupil->emblem);
  set_class(roster, pupil->id, class_id);
  take_hand_in(roster, hand_in, pupil->id, now);
}

std::vector<Pupil> aliases_of(const Roster& roster, std::string_view pupil) {
  std::vector<Pupil> aliases;
  for (const std::string& id : ids_of(roster, pupil)) {
    if (id != pupil) aliases.push_back({id, std::string(roster.get({table::pupils, id, roster_field::name}))});
  }
  return aliases;
}

}  // namespace tallystick
