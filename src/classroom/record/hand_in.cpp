#include "classroom/record/hand_in.h"

#include <algorithm>

#include "classroom/names.h"
#include "classroom/order.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

// The pupil's rows, and those of their aliases.
void copy_pupil(Roster& to, const Roster& from, std::string_view pupil) {
  to.copy_from(from, table::pupils, pupil);
  for (const Pupil& alias : aliases_of(from, pupil)) to.copy_from(from, table::pupils, alias.id);
}

void copy_place_in_class(Roster& to, const Roster& from, const Pupil& pupil) {
  to.copy_from(from, table::settings, pupil.id);
  if (!pupil.class_id.empty()) to.copy_from(from, table::classes, pupil.class_id);
}

Record record_of(const Roster& roster, const std::string& pupil, std::vector<Batch> batches) {
  Record record{.batches = std::move(batches)};
  copy_pupil(record.roster, roster, pupil);
  // Moves away from the pupil go too, since an earlier file may have counted that work as theirs.
  for (const auto& [address, content] : roster.entries(table::moves)) {
    const bool from_pupil = pupil != guest_id && resolve_pupil(roster, address.row) == pupil;
    if (from_pupil || resolve_pupil(roster, content->value) == pupil) record.roster.merge(address, *content);
  }
  for (const Batch& batch : record.batches) {
    if (!batch.assignment.empty()) record.roster.copy_from(roster, table::assignments, batch.assignment);
  }
  return record;
}

// Every device has a guest, so the file gives this one an id of its own, which stays the same from day to day.
std::string rename_guest(Record& record) {
  std::string id = std::string(guest_id).append(record.batches.empty() ? "0" : record.batches.front().id).substr(0, 32);
  Roster roster;
  roster.copy_from(record.roster, table::assignments);
  // With a counter of 0, any real move or claim beats these.
  for (const Batch& batch : record.batches) roster.merge({table::moves, batch.home, batch.id}, {0, id});
  record.roster = std::move(roster);
  return id;
}

// Whether each word of `part` begins a word of `whole`, as `Ana M.` does for Ana Muñoz. Both are folded.
bool is_short_for(std::string_view part, std::string_view whole) {
  const std::string spaced = std::string(" ").append(whole);
  for (const std::string_view word : split(part, " ")) {
    if (spaced.find(std::string(" ").append(word)) == std::string::npos) return false;
  }
  return !part.empty();
}

// The id of the only pupil with this name, or empty.
std::string only_pupil_named(const std::vector<Pupil>& among, std::string_view key) {
  std::string found;
  for (const Pupil& pupil : among) {
    if (name_key(pupil.name) != key) continue;
    if (!found.empty() && found != pupil.id) return {};
    found = pupil.id;
  }
  return found;
}

}  // namespace

std::string write_hand_in(const Roster& roster, std::string_view pupil, std::vector<Batch> batches, std::int64_t now) {
  std::string id = resolve_pupil(roster, pupil);
  Record record = record_of(roster, id, std::move(batches));
  if (id == guest_id) id = rename_guest(record);
  return write_record(record, {.kind = RecordKind::hand_in, .made = now, .pupil = id}) + '\n';
}

std::string write_pupil_file(const Roster& roster, std::string_view pupil, std::vector<Batch> batches,
                             std::int64_t now) {
  const std::string id = resolve_pupil(roster, pupil);
  Record record = record_of(roster, id, std::move(batches));
  if (const std::optional<Pupil> found = find_pupil(roster, id)) copy_place_in_class(record.roster, roster, *found);
  return write_record(record, {.kind = RecordKind::pupil_file, .made = now, .pupil = id}) + '\n';
}

std::string write_class_file(const Roster& roster, std::string_view class_id, std::int64_t now) {
  Record record;
  for (const Pupil& pupil : pupils_in(roster, class_id)) {
    record.roster.copy_from(roster, table::pupils, pupil.id);
    copy_place_in_class(record.roster, roster, pupil);
  }
  return write_record(record, {.kind = RecordKind::class_file, .made = now}) + '\n';
}

Restored open_class_file(const Roster& here, const Roster& from_file) {
  Restored restored = restore_roster(here, from_file);
  if (restored.fault) return restored;
  const std::vector<Pupil> local = pupils(here);
  const std::vector<Pupil> arriving = pupils(from_file);
  for (const Pupil& pupil : local) {
    if (!pupil.class_id.empty() || find_pupil(from_file, pupil.id)) continue;
    const std::string key = name_key(pupil.name);
    const std::string namesake = only_pupil_named(arriving, key);
    if (namesake.empty() || find_pupil(here, namesake) || only_pupil_named(local, key).empty()) continue;
    set_same_as(restored.roster, pupil.id, namesake);
    restored.added -= std::min<std::size_t>(restored.added, 1);
  }
  return restored;
}

std::string_view HandIn::name() const { return roster.get({table::pupils, label.pupil, roster_field::name}); }

HandInMatch match_hand_in(const Roster& roster, const HandIn& hand_in) {
  if (const std::optional<Pupil> known = find_pupil(roster, hand_in.label.pupil)) return {.pupil = known->id};
  for (const std::string_view id : hand_in.roster.rows(table::pupils)) {
    if (const std::optional<Pupil> known = find_pupil(roster, id)) return {.pupil = known->id};
  }
  if (hand_in.name().empty()) return {};

  const std::string key = name_key(hand_in.name());
  const std::string plain = folded(hand_in.name());
  HandInMatch match;
  std::vector<Pupil> named;
  for (const std::string_view id : roster.rows(table::pupils)) {
    const std::string_view name = roster.get({table::pupils, id, roster_field::name});
    const bool same = name_key(name) == key;
    const std::string other = folded(name);
    if (!same && !is_short_for(plain, other) && !is_short_for(other, plain)) continue;
    std::optional<Pupil> pupil = find_pupil(roster, id);
    if (!pupil || pupil->removed) continue;
    if (same && pupil->id == id) named.push_back(*pupil);
    if (same) match.pupil = pupil->id;
    const auto is_this_one = [&](const Pupil& listed) { return listed.id == pupil->id; };
    if (std::none_of(match.likely.begin(), match.likely.end(), is_this_one)) match.likely.push_back(std::move(*pupil));
  }
  if (named.size() == 1) return {.pupil = named.front().id};
  // That one `Sam` was Sam Lee says nothing of the next, where the class has a Sam Wu too.
  if (match.likely.size() > 1) match.pupil.clear();
  sort_by(match.likely, [](const Pupil& pupil) { return SortKey{0, folded(pupil.name)}; });
  return match;
}

void take_hand_in(Roster& roster, const HandIn& hand_in, std::string_view pupil, std::int64_t now) {
  const std::string owner = resolve_pupil(roster, pupil);
  std::vector<std::string_view> ids = hand_in.roster.rows(table::pupils);
  ids.emplace_back(hand_in.label.pupil);
  for (const std::string_view id : ids) {
    if (id == guest_id || find_pupil(roster, id)) continue;
    // The name is kept for the next file, which has a new id if the device was wiped.
    rename_pupil(roster, id, hand_in.roster.get({table::pupils, id, roster_field::name}));
    set_same_as(roster, id, owner);
  }
  roster.copy_from(hand_in.roster, table::moves);
  for (Assignment assignment : assignments(hand_in.roster)) {
    assignment.class_id.clear();
    note_assignment(roster, assignment);
  }
  // A clock that is years ahead must not hide every later hand-in.
  note_hand_in(roster, owner, hand_in.label.made > 0 ? std::min(hand_in.label.made, now) : now);
}

void take_hand_in_as_new_pupil(Roster& roster, const HandIn& hand_in, std::string_view class_id, std::int64_t now) {
  const std::optional<Pupil> pupil = find_pupil(hand_in.roster, hand_in.label.pupil);
  if (!pupil) return;
  rename_pupil(roster, pupil->id, pupil->name);
  set_emblem(roster, pupil->id, pupil->emblem);
  set_class(roster, pupil->id, class_id);
  take_hand_in(roster, hand_in, pupil->id, now);
}

std::vector<Pupil> aliases_of(const Roster& roster, std::string_view pupil) {
  std::vector<Pupil> aliases;
  for (const auto& [address, content] : roster.entries(table::pupils)) {
    if (address.field != roster_field::same_as || address.row == pupil || resolve_pupil(roster, address.row) != pupil)
      continue;
    aliases.push_back({.id = std::string(address.row),
                       .name = std::string(roster.get({table::pupils, address.row, roster_field::name}))});
  }
  return aliases;
}

}  // namespace tallystick
