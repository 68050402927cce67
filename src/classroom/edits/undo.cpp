#include "classroom/edits/undo.h"

#include <algorithm>
#include <ranges>

#include "classroom/record/documents.h"

namespace tallystick {

void Undo::note(const Roster& before, const Roster& after) {
  for (const auto& [address, content] : after.entries_with_withdrawn()) {
    // What the device notes for itself, and what it only carries, are no part of a step.
    if (address.table == table::device || address.row.empty() || before.get(address) == content->value) continue;
    const Versioned* was = before.find(address);
    if (was != nullptr && changed_.find(address) == nullptr) before_.merge(address, *was);
    changed_.merge(address, {content->counter, content->value});
  }
}

void Undo::note(const std::vector<Batch>& stored, const std::vector<Batch>& arriving) {
  for (const Batch& batch : arriving) {
    const auto held = std::ranges::find_if(stored, [&](const Batch& other) { return is_same_batch(other, batch); });
    if (held != stored.end() && *held == batch) continue;
    if (arrivals_.empty() || arrivals_.back().first_pupil != batch.first_pupil)
      arrivals_.push_back({batch.first_pupil});
    if (held == stored.end()) {
      arrivals_.back().new_ids.push_back(batch.id);
    } else {
      arrivals_.back().replaced.insert(arrivals_.back().replaced.begin(), *held);
    }
  }
}

void Undo::take_back(Roster& roster) const {
  for (const auto& [address, content] : changed_.entries()) {
    if (roster.get(address) != content->value) continue;
    const Versioned* was = before_.find(address);
    if (was == nullptr) {
      roster.withdraw(address);
    } else if (was->is_teachers()) {
      roster.set_as_teacher(address, was->value);
    } else {
      roster.set(address, was->value);
    }
  }
}

std::vector<std::string> Undo::documents() const {
  std::vector<std::string> keys;
  for (const Arrival& arrival : arrivals_) {
    std::string key = document_key(arrival.first_pupil);
    if (std::ranges::find(keys, key) == keys.end()) keys.push_back(std::move(key));
  }
  return keys;
}

void Undo::take_back(std::vector<Batch>& stored) const {
  // The latest first, since two files of one import may hold one batch.
  for (const Arrival& arrival : std::views::reverse(arrivals_)) {
    std::erase_if(stored, [&](const Batch& batch) {
      return batch.first_pupil == arrival.first_pupil &&
             std::ranges::find(arrival.new_ids, batch.id) != arrival.new_ids.end();
    });
    for (const Batch& earlier : arrival.replaced) {
      for (Batch& batch : stored) {
        if (is_same_batch(batch, earlier)) batch = earlier;
      }
    }
  }
}

}  // namespace tallystick
