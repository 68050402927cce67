#include "app/who/move.h"

#include <algorithm>

#include "app/shared.h"
#include "classroom/term/class_link.h"

namespace tallystick {
namespace {

// The name of a note, which has a day and a pupil, and of a row of the device's table, by batch.
constexpr std::string_view stand_in = "guest for";

std::string today_then(const Shared& shared) { return std::to_string(shared.now.day()) + ' '; }

std::string aside_row(const Batch& batch) { return "aside " + batch.first_pupil; }

// A guest's work is put aside when the next guest begins afresh. Only a teacher can give it to anybody after that.
void put_aside(Roster& roster, const Batch& batch, bool is_aside) {
  roster.set({table::device, aside_row(batch), batch.id}, is_aside ? "1" : "");
}

bool holds(const std::vector<Batch>& batches, const Unfinished& question) {
  return std::ranges::any_of(batches, [&](const Batch& batch) {
    const std::vector<Answer>& answers = batch.sitting.answers;
    return batch.assignment == question.assignment &&
           std::ranges::find(answers, question.question, &Answer::question) != answers.end();
  });
}

void pass_on(const std::vector<Unfinished>& questions, std::string_view from, std::string_view to, Shared& shared) {
  for (const Unfinished& question : questions) {
    forget_unfinished(shared, from, question);
    if (!to.empty()) note_unfinished(shared, to, question);
  }
}

void pass_on(const std::vector<std::string>& choices, std::string_view from, std::string_view to, Roster& roster) {
  for (const std::string& field : choices) {
    roster.set({table::choices, to, field}, std::string(roster.get({table::choices, from, field})));
    roster.withdraw({table::choices, from, field});
  }
}

}  // namespace

bool is_movable_from(const Roster& roster, const Batch& batch, std::string_view pupil) {
  return owner_of(roster, batch) == pupil && !was_handed_in(roster, batch) &&
         roster.get({table::device, aside_row(batch), batch.id}).empty();
}

void stand_in_for(std::string_view pupil, Shared& shared) {
  shared.notes.set(stand_in, pupil.empty() ? "" : today_then(shared).append(pupil), shared.store);
}

void note_guests_batch(const Batch& batch, Shared& shared) {
  const std::string today = today_then(shared);
  if (const std::string_view note = shared.notes.get(stand_in); note.starts_with(today))
    shared.roster.set({table::device, stand_in, batch.id}, note.substr(today.size()));
}

std::string_view stood_in_for(const Roster& roster, const Batch& batch) {
  return roster.get({table::device, stand_in, batch.id});
}

bool was_stood_in_for(const Roster& roster, std::string_view pupil) {
  return std::ranges::any_of(roster.entries(table::device, stand_in),
                             [&](const Roster::Entry& entry) { return entry.content->value == pupil; });
}

bool may_claim(const Roster& roster, const Batch& batch, std::string_view pupil) {
  const std::string_view meant = stood_in_for(roster, batch);
  return meant.empty() || resolve_pupil(roster, meant) == pupil;
}

void Move::carry_out(std::string_view assignment, Shared& shared) {
  // Another tab may have got there first.
  std::erase_if(batches, [&](const Batch& batch) { return !is_movable_from(shared.roster, batch, from); });
  for (const Batch& batch : batches) {
    if (to.empty()) {
      put_aside(shared.roster, batch, true);
    } else {
      move_batch(shared.roster, batch, to);
    }
  }
  questions = unfinished_questions(shared, from);
  std::erase_if(questions, [&](const Unfinished& question) {
    return (assignment.empty() || question.assignment != assignment) && !holds(batches, question);
  });
  pass_on(questions, from, to, shared);
  choices.clear();
  for (const VersionedTables::Entry& entry : shared.roster.entries(table::choices, guest_id)) {
    // A pupil's own choice stands, and the guest of an assignment has chosen nothing there.
    const bool follows = from == guest_id && !to.empty() && assignment.empty() && !batches.empty();
    if (follows && shared.roster.get({table::choices, to, entry.address.field}).empty())
      choices.emplace_back(entry.address.field);
  }
  pass_on(choices, from, to, shared.roster);
  stage = Stage::done;
}

bool Move::can_undo(const Roster& roster) const {
  return stage == Stage::done && id_on_relay(roster, to).empty() &&
         std::ranges::none_of(batches, [&](const Batch& batch) { return was_handed_in(roster, batch); });
}

void Move::undo(Shared& shared) {
  for (const Batch& batch : batches) {
    if (to.empty()) {
      put_aside(shared.roster, batch, false);
    } else if (is_movable_from(shared.roster, batch, to)) {
      move_batch(shared.roster, batch, from);
    }
  }
  pass_on(questions, to, from, shared);
  pass_on(choices, to, from, shared.roster);
  stage = from == guest_id ? Stage::asked : Stage::hinted;
}

}  // namespace tallystick
