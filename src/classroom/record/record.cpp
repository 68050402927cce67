#include "classroom/record/record.h"

#include <algorithm>
#include <utility>

#include "classroom/order.h"
#include "learning/timeline.h"

namespace tallystick {
namespace {

// Copies of one length should be equal. Where they are not, any fixed choice keeps merging free of order.
bool beats(const Batch& challenger, const Batch& holder) {
  if (length_of(challenger) != length_of(holder)) return length_of(challenger) > length_of(holder);
  if (challenger.verbatim.size() != holder.verbatim.size()) return challenger.verbatim.size() > holder.verbatim.size();
  return challenger > holder;
}

template <typename Item>
bool begins_with(const std::vector<Item>& whole, const std::vector<Item>& start) {
  return start.size() <= whole.size() && std::equal(start.begin(), start.end(), whole.begin());
}

bool is_before(const Batch& one, const Batch& other) {
  return one.first_pupil != other.first_pupil ? one.first_pupil < other.first_pupil : one.id < other.id;
}

std::vector<Batch> sorted(std::vector<Batch> batches) {
  if (!std::ranges::is_sorted(batches, is_before)) {
    sort_by(batches, [](const Batch& batch) { return SortKey{0, full_id(batch)}; });
  }
  return batches;
}

std::string sent_row(const Batch& batch) { return "sent " + batch.first_pupil; }

}  // namespace

std::size_t length_of(const Batch& batch) {
  return batch.sitting.answers.size() + batch.sitting.typing.size() + batch.unread;
}

// A copy that only says less, as one of version 1 does, does not disagree.
bool grew_from(const Batch& later, const Batch& earlier) {
  const Sitting& now = later.sitting;
  const Sitting& then = earlier.sitting;
  if (!earlier.verbatim.empty() && length_of(later) == length_of(earlier)) return later == earlier;
  return later.assignment == earlier.assignment && now.activity == then.activity && now.started == then.started &&
         now.utc_offset_minutes == then.utc_offset_minutes && begins_with(now.answers, then.answers) &&
         begins_with(now.typing, then.typing);
}

std::int64_t count_answers(const std::vector<Batch>& batches) {
  std::int64_t count = 0;
  for (const Batch& batch : batches) count += std::ssize(batch.sitting.answers);
  return count;
}

std::size_t merge(Record& record, Record incoming) {
  std::size_t disagreements = 0;
  record.roster.merge(incoming.roster);
  std::vector<Batch> held = sorted(std::exchange(record.batches, {}));
  std::vector<Batch> arriving = sorted(std::move(incoming.batches));
  record.batches.reserve(held.size() + arriving.size());
  for (auto one = held.begin(), other = arriving.begin(); one != held.end() || other != arriving.end();) {
    Batch& batch = one == held.end() || (other != arriving.end() && is_before(*other, *one)) ? *other++ : *one++;
    if (record.batches.empty() || is_before(record.batches.back(), batch)) {
      record.batches.push_back(std::move(batch));
      continue;
    }
    Batch& last = record.batches.back();
    if (beats(batch, last)) std::swap(batch, last);
    if (!grew_from(last, batch)) ++disagreements;
  }
  return disagreements;
}

std::string_view filed_under(const Roster& roster, const Batch& batch) {
  const std::string_view moved_to = roster.get({table::moves, batch.first_pupil, batch.id});
  return moved_to.empty() ? batch.first_pupil : moved_to;
}

std::string owner_of(const Roster& roster, const Batch& batch) {
  return resolve_pupil(roster, filed_under(roster, batch));
}

void move_batch(Roster& roster, const Batch& batch, std::string_view pupil) {
  if (!is_id(batch.first_pupil) || !is_id(batch.id) || !is_id(pupil) || owner_of(roster, batch) == pupil) return;
  if (!was_handed_in(roster, batch)) roster.set({table::moves, batch.first_pupil, batch.id}, pupil);
}

void mark_handed_in(Roster& roster, const std::vector<Batch>& batches) {
  for (const Batch& batch : batches) roster.set({table::device, sent_row(batch), batch.id}, "1");
}

void forget_handed_in(Roster& roster, const std::vector<Batch>& batches) {
  for (const Batch& batch : batches) roster.set({table::device, sent_row(batch), batch.id}, "");
}

bool was_handed_in(const Roster& roster, const Batch& batch) {
  return !roster.get({table::device, sent_row(batch), batch.id}).empty();
}

std::vector<Batch> batches_of(const Roster& roster, std::string_view pupil, std::vector<Batch> batches) {
  const std::string owner = resolve_pupil(roster, pupil);
  std::erase_if(batches, [&](const Batch& batch) { return owner_of(roster, batch) != owner; });
  const std::vector<const Sitting*> sittings = sittings_of(batches);
  std::vector<Batch> ordered;
  for (const Sitting* sitting : in_order(sittings, latest_time)) {
    // They point into one array, so they are in order of address.
    const auto position = std::ranges::lower_bound(sittings, sitting) - sittings.begin();
    ordered.push_back(std::move(batches[static_cast<std::size_t>(position)]));
  }
  return ordered;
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
    for (const Answer& answer : batch.sitting.answers) progress.count(answer, 0);
  }
  return progress;
}

}  // namespace tallystick
