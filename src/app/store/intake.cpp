#include "app/store/intake.h"

#include <utility>

#include "app/shared.h"

namespace tallystick {

Intake::Intake(HandIn hand_in, std::vector<Batch> arriving, std::string_view pupil, Shared& shared,
               std::vector<Batch> vouched)
    : batches(std::move(arriving)), part_(shared.roster, std::move(hand_in), pupil), vouched_(std::move(vouched)) {
  if (std::vector<std::string> keys = part_.disputed_documents(shared.roster); !keys.empty())
    disputed_ = shared.store.read(std::move(keys));
}

WriteState Intake::advance(Shared& shared) {
  if (!writing_) {
    if (disputed_ && disputed_->state == ReadState::pending) return WriteState::pending;
    if (disputed_ && disputed_->state == ReadState::failed) return WriteState::failed;
    part_.take_moves(shared.roster, disputed_ ? disputed_->record.batches : std::vector<Batch>());
    part_.keep_own(shared.roster, batches);
    for (Batch& batch : std::exchange(vouched_, {})) batches.push_back(std::move(batch));
    writing_ = shared.store.merge_in(batches);
  }
  if (writing_->state == WriteState::done) {
    part_.take_the_rest(shared.roster, shared.now.unix_seconds);
    shared.history.refresh(shared);
  }
  return writing_->state;
}

}  // namespace tallystick
