#include "app/store/fold.h"

#include <algorithm>
#include <utility>

#include "classroom/record/record_json.h"

namespace tallystick {

Fold::Fold(std::string key, std::span<const Stored> found) : key_(std::move(key)) {
  for (const Stored& stored : found) {
    if (stored.key() != key_) continue;
    ReadRecord read = read_record(stored.text);
    if (read.fault == RecordFault::newer_version) {
      trouble = DocumentTrouble::newer;
      document_is_newer_ = document_is_newer_ || stored.is_document();
      continue;
    }
    if (read.fault) {
      trouble = std::max(trouble, DocumentTrouble::damaged);
      damaged_.push_back(&stored);
    }
    if (read_.empty()) {
      record = std::move(read.record);
    } else {
      merge(record, std::move(read.record));
    }
    read_.push_back(&stored);
  }
}

bool Fold::is_untidy() const { return !damaged_.empty() || !std::ranges::all_of(read_, &Stored::is_document); }

bool Fold::rewrite(effect::Replace& change) const {
  if (document_is_newer_) return false;
  std::string text = write_record(record);
  if (text.size() > largest_record_bytes) return false;
  change.now.push_back({key_, std::move(text)});
  for (const Stored* stored : read_) change.was.push_back(*stored);
  for (const Stored* stored : damaged_) change.damaged.push_back(*stored);
  return true;
}

}  // namespace tallystick
