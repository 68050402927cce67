#include "app/store/history.h"

#include <algorithm>
#include <utility>

#include "classroom/record/documents.h"

namespace tallystick {

void History::request(const Roster& roster, std::string_view pupil, std::vector<Effect>& effects) {
  forget();
  pupil_ = pupil;
  // Replies to an earlier request stay awaited, so that none is taken for a reply to this one.
  for (const std::string& key : documents_of(roster, pupil)) refresh(key, effects);
}

void History::refresh(const std::string& key, std::vector<Effect>& effects) {
  awaited_.push_back(key);
  effects.emplace_back(effect::Load{key});
}

void History::forget() {
  pupil_.clear();
  loaded_ = false;
  record_ = {};
}

bool History::receive(const event::Loaded& loaded, const Roster& roster) {
  const auto awaited = std::ranges::find(awaited_, loaded.key);
  if (awaited == awaited_.end()) return false;
  awaited_.erase(awaited);
  if (!requested()) return false;
  merge(record_, read_record(loaded.record).record);
  if (!awaited_.empty()) return false;
  record_.batches = batches_of(roster, pupil_, std::move(record_.batches));
  loaded_ = true;
  return true;
}

void History::include(const Batch& batch) {
  if (batch.home != pupil_) return;
  if (!loaded()) {
    merge(record_, Record{.batches = {batch}});
    return;
  }
  for (Batch& known : record_.batches) {
    if (known.id != batch.id) continue;
    known = batch;
    return;
  }
  record_.batches.push_back(batch);
}

std::vector<const Sitting*> History::sittings() const {
  std::vector<const Sitting*> sittings;
  sittings.reserve(record_.batches.size());
  for (const Batch& batch : record_.batches) sittings.push_back(&batch.sitting);
  return sittings;
}

std::size_t History::answers() const {
  std::size_t count = 0;
  for (const Batch& batch : record_.batches) count += batch.sitting.answers.size();
  return count;
}

}  // namespace tallystick
