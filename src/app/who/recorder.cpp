#include "app/who/recorder.h"

#include "app/shared.h"
#include "app/who/move.h"
#include "classroom/record/documents.h"
#include "classroom/term/plan.h"

namespace tallystick {

Sitting& Recorder::open_sitting(std::string_view pupil, const Work& work, Shared& shared) {
  // What became of the open batch, here or in another tab, must not become of what follows too.
  if (!is_open_ || batches_.back().sitting.answers.size() >= most_answers_in_batch ||
      !is_movable_from(shared.roster, batches_.back(), pupil)) {
    batches_.push_back({.id = new_id(shared.random),
                        .first_pupil = std::string(pupil),
                        .assignment = work.assignment,
                        .sitting = {work.activity, shared.now.unix_seconds, shared.now.utc_offset_minutes}});
    std::string& terms = batches_.back().sitting.terms = work.terms;
    // So that the flowers which grow under a long limit outlast it.
    if (const FluencyLimit limit = fluency_limit_of(shared.roster, pupil); !limit || *limit > default_fluency_seconds)
      terms += (terms.empty() ? "limit=" : "&limit=") + limit_text(limit);
    shared.notes.number(batches_.back().sitting, shared.store, shared.random);
    if (pupil == guest_id) note_guests_batch(batches_.back(), shared);
    is_open_ = true;
  }
  return batches_.back().sitting;
}

void Recorder::save(Shared& shared) const {
  const Batch& batch = batches_.back();
  shared.store.append({document_key(batch.first_pupil) + "/" + batch.id, write_record({.batches = {batch}})});
  shared.history.include(batch);
}

void Recorder::add(const Answer& answer, std::string_view pupil, const Work& work, Shared& shared) {
  open_sitting(pupil, work, shared).answers.push_back(answer);
  save(shared);
}

void Recorder::add(const Typing& typing, std::string_view pupil, const Work& work, Shared& shared) {
  open_sitting(pupil, work, shared).typing.push_back(typing);
  save(shared);
}

}  // namespace tallystick
