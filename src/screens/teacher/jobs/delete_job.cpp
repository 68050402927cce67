#include "screens/teacher/jobs/delete_job.h"

#include <algorithm>
#include <utility>

namespace tallystick {

void DeleteJob::start(Plan plan, Shared& shared) {
  if (running()) return;
  plan_ = std::move(plan);
  asked_ = 0;
  write_next(shared);
}

void DeleteJob::write_next(Shared& shared) {
  // So that a school's year is never in memory all at once.
  constexpr std::size_t documents_a_write = 16;
  const std::vector<std::string>& keys = plan_.documents;
  if (asked_ < keys.size()) {
    const std::size_t first = std::exchange(asked_, std::min(asked_ + documents_a_write, keys.size()));
    writing_ = shared.store.rewrite({keys.data() + first, keys.data() + asked_}, plan_.edit_batches);
    return;
  }
  std::exchange(plan_.edit_roster, nullptr)(shared.roster);
  shared.roster_sync.save(shared.store, shared.roster);
  writing_ = RosterSync::drop_old_copies(shared.store, plan_.erased_words);
  shared.history.refresh(shared);
}

void DeleteJob::advance(Shared& shared, Outcome& outcome) {
  while (writing_ && writing_->state != WriteState::pending) {
    if (std::exchange(writing_, nullptr)->state == WriteState::failed) {
      outcome.faults = {shared.words("That could not be finished, because this device's storage failed. Try again.")};
    } else if (plan_.edit_roster) {
      write_next(shared);
    } else {
      outcome.clear();
      outcome.step = plan_.undone_step;
      outcome.is_undone = outcome.step != nullptr;
      outcome.results.push_back(std::exchange(plan_, {}).result);
    }
  }
}

WorkProgress DeleteJob::progress(const Words& words) const {
  return {words("Deleting work"), static_cast<int>(asked_), static_cast<int>(plan_.documents.size()) + 1};
}

}  // namespace tallystick
