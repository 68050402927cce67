#include "classroom/record/hand_in.h"

#include <algorithm>

#include "classroom/roster/same_child.h"

namespace tallystick {
namespace {

void copy_row(Roster& to, const Roster& from, std::string_view id) {
  for (const auto& [address, content] : from.entries(table::pupils, id)) {
    if (!is_hand_in_date(address)) to.merge(address, *content);
  }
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

bool is_childs_own(std::string_view in_table) {
  return is_table_of_pupils(in_table) && in_table != table::pupils && in_table != table::settings &&
         in_table != table::clocks;
}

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
  record.roster.copy_from(roster, table::settings, id);
  if (const std::optional<Pupil> found = find_pupil(roster, id); found && !found->class_id.empty())
    record.roster.copy_from(roster, table::classes, found->class_id);
  return write_file(std::move(record), {.kind = RecordKind::pupil_file, .made = now, .pupil = id});
}

std::string_view HandIn::name() const { return roster.get({table::pupils, label.pupil, roster_field::name}); }

std::vector<std::string> HandIn::ids() const {
  std::vector<std::string> found = ids_of(roster, label.pupil);
  std::erase(found, label.pupil);
  std::erase(found, guest_id);
  found.insert(found.begin(), label.pupil);
  return found;
}

HandInMatch match_hand_in(const Roster& roster, const HandIn& hand_in, std::string_view class_id) {
  for (const std::string& id : hand_in.ids()) {
    if (const std::optional<Pupil> known = find_pupil(roster, id)) return {.pupil = known->id};
    if (is_erased(roster, id)) return {.erased = true};
  }
  if (hand_in.name().empty()) return {};
  if (const auto sure = sure_match(roster, hand_in.name(), class_id)) return {.pupil = sure->id, .by_name = true};
  HandInMatch match;
  for (Candidate& one : candidates_for(roster, hand_in.name(), Likeness::faint))
    match.likely.push_back(std::move(one.pupil));
  return match;
}

bool seems_another_child(const Roster& roster, const HandIn& hand_in, const std::vector<Batch>& stored,
                         const std::vector<Batch>& arriving) {
  for (const Batch& theirs : arriving) {
    const auto is_copy = [&](const Batch& ours) { return is_same_batch(ours, theirs); };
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

std::vector<Pupil> aliases_of(const Roster& roster, std::string_view pupil) {
  std::vector<Pupil> aliases;
  for (const std::string& id : ids_of(roster, pupil)) {
    if (id != pupil) aliases.push_back({id, std::string(roster.get({table::pupils, id, roster_field::name}))});
  }
  return aliases;
}

}  // namespace tallystick
