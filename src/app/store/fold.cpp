#include "app/store/fold.h"

#include <algorithm>
#include <utility>

#include "classroom/record/record_json.h"

namespace tallystick {

DocumentTrouble Folded::worst() const { return troubles.empty() ? DocumentTrouble::none : std::ranges::max(troubles); }

Folded fold(std::span<const std::string> texts) {
  Folded folded;
  Record whole;
  for (const std::string& text : texts) {
    ReadRecord read = read_record(text);
    DocumentTrouble trouble = DocumentTrouble::none;
    if (read.fault && !text.empty()) {
      trouble = read.fault == RecordFault::newer_version ? DocumentTrouble::newer : DocumentTrouble::damaged;
    }
    folded.troubles.push_back(trouble);
    merge(whole, std::move(read.record));
  }
  const bool unchanged = texts.size() == 1 && folded.worst() == DocumentTrouble::none;
  folded.text = unchanged ? texts.front() : write_record(whole);
  return folded;
}

}  // namespace tallystick
