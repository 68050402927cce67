#include "classroom/record/record.h"

#include <utility>

#include "classroom/order.h"

namespace tallystick {
namespace {

std::size_t length_of(const Batch& batch) { return batch.sitting.answers.size() + batch.sitting.typing.size(); }

// Copies of one length should be equal. Where they are not, any fixed choice keeps merging free of order.
bool beats(const Batch& challenger, const Batch& holder) {
  if (length_of(challenger) != length_of(holder)) return length_of(challenger) > length_of(holder);
  return challenger > holder;
}

bool grew_from(Batch later, const Batch& earlier) {
  later.sitting.answers.resize(earlier.sitting.answers.size());
  later.sitting.typing.resize(earlier.sitting.typing.size());
  return later == earlier;
}

}  // namespace

std::size_t merge(Record& record, Record incoming) {
  std::size_t disagreements = 0;
  record.roster.merge(incoming.roster);
  std::vector<Batch> all = std::exchange(record.batches, {});
  for (Batch& batch : incoming.batches) all.push_back(std::move(batch));
  sort_by(all, [](const Batch& batch) { return SortKey{0, batch.home + ' ' + batch.id}; });
  for (Batch& batch : all) {
    Batch* last = record.batches.empty() ? nullptr : &record.batches.back();
    if (last == nullptr || last->id != batch.id || last->home != batch.home) {
      record.batches.push_back(std::move(batch));
      continue;
    }
    if (beats(batch, *last)) std::swap(batch, *last);
    if (!grew_from(*last, batch)) ++disagreements;
  }
  return disagreements;
}

std::string owner_of(const Roster& roster, const Batch& batch) {
  const std::string_view moved_to = roster.get({table::moves, batch.home, batch.id});
  return resolve_pupil(roster, moved_to.empty() ? batch.home : moved_to);
}

void move_batch(Roster& roster, const Batch& batch, std::string_view pupil) {
  if (!is_id(batch.home) || !is_id(batch.id) || !is_id(pupil) || owner_of(roster, batch) == pupil) return;
  roster.set({table::moves, batch.home, batch.id}, pupil);
}

void claim_guest_work(Roster& roster, const std::vector<Batch>& batches, std::string_view pupil) {
  for (const Batch& batch : batches) {
    if (owner_of(roster, batch) == guest_id) move_batch(roster, batch, pupil);
  }
}

std::vector<Batch> batches_of(const Roster& roster, std::string_view pupil, std::vector<Batch> batches) {
  const std::string owner = resolve_pupil(roster, pupil);
  std::erase_if(batches, [&](const Batch& batch) { return owner_of(roster, batch) != owner; });
  // The batches of one long sitting may share its start, so the first answer tells their order.
  sort_by(batches, [](const Batch& batch) {
    const Sitting& sitting = batch.sitting;
    return SortKey{sitting.answers.empty() ? sitting.started : sitting.answers.front().when, batch.id};
  });
  return batches;
}

std::vector<const Sitting*> sittings_of(const std::vector<Batch>& batches) {
  std::vector<const Sitting*> sittings;
  sittings.reserve(batches.size());
  for (const Batch& batch : batches) sittings.push_back(&batch.sitting);
  return sittings;
}

AssignmentProgress assignment_progress(const std::vector<Batch>& batches, std::string_view assignment) {
  AssignmentProgress progress;
  for (const Batch& batch : batches) {
    if (batch.assignment != assignment) continue;
    for (const Answer& answer : batch.sitting.answers) {
      if (!answer.is_right()) continue;
      ++progress.finished;
      if (answer.attempt == 1) ++progress.right_first_time;
    }
  }
  return progress;
}

}  // namespace tallystick
