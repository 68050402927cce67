#include "app/store/last_work.h"

#include <algorithm>

#include "app/shared.h"

namespace tallystick {

void LastWork::want(const std::vector<Pupil>& pupils) {
  for (const Pupil& pupil : pupils) {
    if (std::ranges::find(wanted_, pupil.id, &Seen::pupil) == wanted_.end()) wanted_.push_back({pupil.id});
  }
}

bool LastWork::advance(Shared& shared) {
  const std::size_t before = known_;
  for (; known_ < wanted_.size(); ++known_) {
    Seen& seen = wanted_[known_];
    if (!history_.requested()) history_.request(seen.pupil, shared);
    if (!history_.advance(shared) && !history_.failed()) break;
    if (history_.failed()) seen.pupil.clear();
    for (const Batch& batch : history_.batches()) {
      if (batch.sitting.answers.empty()) continue;
      seen.when = std::max(seen.when, batch.sitting.answers.back().when);
      seen.is_unsent = seen.is_unsent || !was_handed_in(shared.roster, batch);
    }
    history_.forget();
  }
  return known_ > before;
}

const LastWork::Seen* LastWork::of(std::string_view pupil) const {
  for (std::size_t i = 0; i < known_; ++i) {
    if (wanted_[i].pupil == pupil) return &wanted_[i];
  }
  return nullptr;
}

}  // namespace tallystick
