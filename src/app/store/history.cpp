#include "app/store/history.h"

#include <algorithm>
#include <utility>

#include "app/shared.h"
#include "classroom/record/documents.h"

namespace tallystick {

void History::request(std::string_view pupil, Shared& shared) {
  forget();
  pupil_ = pupil;
  refresh(shared);
}

void History::refresh(Shared& shared) {
  if (requested() && shared.roster_sync.is_known()) reading_ = shared.store.read(documents_of(shared.roster, pupil_));
}

bool History::advance(Shared& shared) {
  if (state_ == ReadState::pending && !reading_) refresh(shared);
  if (!reading_ || reading_->state == ReadState::pending) return false;
  const std::shared_ptr<Reading> reading = std::exchange(reading_, nullptr);
  if (reading->state == ReadState::failed && loaded()) return false;
  state_ = reading->state;
  batches_ = batches_of(shared.roster, pupil_, std::move(reading->record.batches));
  return loaded();
}

void History::include(const Batch& batch) {
  if (batch.first_pupil != pupil_ || !loaded()) return;
  const auto known = std::ranges::find(batches_, batch.id, &Batch::id);
  if (known == batches_.end()) {
    batches_.push_back(batch);
  } else {
    *known = batch;
  }
}

}  // namespace tallystick
