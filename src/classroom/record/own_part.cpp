#include "classroom/record/own_part.h"

#include <utility>

#include "classroom/clocks.h"
#include "classroom/edits/erase.h"
#include "classroom/names.h"
#include "classroom/record/documents.h"

namespace tallystick {

namespace {

Batch batch_moved_at(const Address& move) { return {std::string(move.field), std::string(move.row)}; }

// The child's device knows nothing of it, so their files still have the batch as theirs.
bool was_given_by_teacher(const Roster& roster, const Batch& batch) {
  return roster.held_at({table::moves, batch.first_pupil, batch.id}).is_teachers();
}

}  // namespace

OwnPart::OwnPart(const Roster& roster, HandIn hand_in, std::string_view pupil)
    : hand_in_(std::move(hand_in)), pupil_(resolve_pupil(roster, pupil)) {
  for (std::string& id : ids_of(roster, pupil_)) ids_.insert(std::move(id));
  // An erased pupil's hand-in gets this far only where the teacher has asked for it.
  const bool brings_back = match_hand_in(roster, hand_in_, {}).erased;
  for (std::string& id : hand_in_.ids()) {
    if (!find_pupil(roster, id) && (brings_back || !is_erased(roster, id))) ids_.insert(std::move(id));
  }
  ids_.erase(std::string(guest_id));
}

bool OwnPart::is_claimed(std::string_view id) const {
  return resolve_pupil(hand_in_.roster, id) == resolve_pupil(hand_in_.roster, hand_in_.label.pupil);
}

void OwnPart::leave_out(const Roster& roster, std::string_view whose) {
  std::optional<Pupil> other = find_pupil(roster, whose);
  if (is_erased(roster, whose)) return;
  if (!other) other = find_pupil(hand_in_.roster, whose);
  if (other) others.emplace(clean_name(other->name), other->removed);
  held_more = held_more || !other;
}

std::vector<std::string> OwnPart::disputed_documents(const Roster& roster) const {
  std::set<std::string> keys;
  for (const auto& [address, content] : hand_in_.roster.entries(table::moves)) {
    if (roster.get(address).empty() && find_pupil(roster, address.row) && is_own(address.row) != is_own(content->value))
      keys.insert(document_key(address.row));
  }
  return {keys.begin(), keys.end()};
}

void OwnPart::take_moves(Roster& roster, const std::vector<Batch>& held) {
  std::set<std::pair<std::string_view, std::string_view>> stored;
  for (const Batch& batch : held) stored.emplace(batch.first_pupil, batch.id);
  for (const auto& [address, content] : hand_in_.roster.entries(table::moves)) {
    const Batch batch = batch_moved_at(address);
    const std::string from = owner_of(roster, batch);
    const std::string& to = content->value;
    if (to.empty() || !is_id(batch.first_pupil) || was_given_by_teacher(roster, batch)) continue;
    if (is_own(to) ? is_own(from) : resolve_pupil(roster, to) == from) continue;
    const bool is_moved = !roster.get(address).empty();
    const bool is_here = is_moved || stored.contains({address.row, address.field});
    const bool has_owner = find_pupil(roster, from) || (is_moved && is_erased(roster, from));
    if (is_own(to) && !(is_here && has_owner)) {
      roster.set(address, to);
    } else if (is_own(to)) {
      leave_out(roster, from);
    } else if (is_own(from) ? is_here : !is_claimed(address.row)) {
      // What the child gave away and the desk never had comes with the other child's hand-in.
      leave_out(roster, to);
    }
  }
}

void OwnPart::keep_own(const Roster& roster, std::vector<Batch>& arriving) {
  std::erase_if(arriving, [&](const Batch& batch) {
    const std::string_view here = filed_under(roster, batch);
    const std::string_view there = filed_under(hand_in_.roster, batch);
    if (is_own(here) && (is_own(there) || is_claimed(there))) return false;
    if (!was_given_by_teacher(roster, batch)) leave_out(roster, is_own(here) ? there : here);
    return true;
  });
  for (const Batch& batch : arriving) assignments_.insert(batch.assignment);
}

void OwnPart::take_the_rest(Roster& roster, std::int64_t now) {
  if (!is_id(pupil_) || is_erased(roster, pupil_)) return;
  for (const std::string& id : hand_in_.ids()) {
    if (!is_own(id) || find_pupil(roster, id)) continue;
    set_same_as(roster, id, pupil_);
    // The name is kept for the next file, which has a new id if the device was wiped.
    const Address name{table::pupils, id, roster_field::name};
    roster.set(name, clean_name(hand_in_.roster.get(name)));
  }
  for (const auto& [address, content] : hand_in_.roster.entries()) {
    if (address.table == table::classes) held_more = true;
    if (!is_table_of_pupils(address.table)) continue;
    if (address.row.empty() || is_own(address.row)) {
      if (is_childs_own(address.table)) roster.take(address, *content);
    } else if (!is_claimed(address.row)) {
      leave_out(roster, address.row);
    }
  }
  for (const Assignment& assignment : assignments(hand_in_.roster)) {
    if (assignments_.contains(assignment.id)) note_assignment(roster, assignment);
  }
  date_hand_in(roster, pupil_, {.made = hand_in_.label.made, .opened = now});
}

void OwnPart::take_as_new_pupil(Roster& roster, std::string_view class_id, std::int64_t now) {
  std::optional<Pupil> pupil = find_pupil(hand_in_.roster, hand_in_.label.pupil);
  if (!pupil) return;
  pupil->id = pupil_;
  bring_back_erased(roster, *pupil);
  rename_pupil(roster, pupil_, pupil->name);
  set_emblem(roster, pupil_, pupil->emblem);
  set_class(roster, pupil_, class_id);
  take_the_rest(roster, now);
}

}  // namespace tallystick
