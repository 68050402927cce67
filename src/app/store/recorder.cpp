#include "app/store/recorder.h"

#include "app/shared.h"
#include "classroom/record/documents.h"

namespace tallystick {
namespace {

// The open batch is written whole at every response, so this bounds the cost of saving one.
constexpr std::size_t most_answers_in_batch = 100;

}  // namespace

Sitting& Recorder::open_sitting(Shared& shared) {
  // Another tab may have claimed the open batch, and must not get what follows too.
  if (batches_.empty() || batches_.back().sitting.answers.size() >= most_answers_in_batch ||
      owner_of(shared.roster, batches_.back()) != pupil_) {
    if (!batches_.empty()) batches_.back().sitting = {};
    batches_.push_back({.id = new_id(shared.random),
                        .home = pupil_,
                        .assignment = assignment_,
                        .sitting = {activity_, shared.now.unix_seconds, shared.now.utc_offset_minutes}});
    shared.batch_counter.number(batches_.back().sitting, shared.store, shared.random);
  }
  return batches_.back().sitting;
}

void Recorder::save(Shared& shared) const {
  const Batch& batch = batches_.back();
  shared.store.append({document_key(batch.home) + "/" + batch.id, write_record({.batches = {batch}})});
  shared.history.include(batch);
}

void Recorder::add(const Answer& answer, Shared& shared) {
  open_sitting(shared).answers.push_back(answer);
  ++answers_;
  save(shared);
}

void Recorder::add(const Typing& typing, Shared& shared) {
  open_sitting(shared).typing.push_back(typing);
  save(shared);
}

void Recorder::move_to(std::string_view pupil, Roster& roster) const {
  for (const Batch& batch : batches_) move_batch(roster, batch, pupil);
}

}  // namespace tallystick
