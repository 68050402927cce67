#include "screens/teacher/jobs/backup_job.h"

#include <utility>

#include "app/file_name.h"
#include "classroom/record/documents.h"

namespace tallystick {

void BackupJob::start(Shared& shared) {
  file_name_ = dated_file_name(shared.words("Tallystick backup"), shared.now) + ".json";
  keys_ = all_pupil_documents(shared.roster);
  next_ = 0;
  shared.ask(effect::Download{file_name_, writer_.begin(shared.roster, shared.now.unix_seconds), true});
  shared.ask(effect::Load{keys_.front()});
}

void BackupJob::receive(const event::Loaded& loaded, Shared& shared, Outcome& outcome) {
  if (!running() || loaded.key != keys_[next_]) return;
  const Words& words = shared.words;
  if (loaded.trouble != DocumentTrouble::none) {
    outcome.faults.push_back(
        words("The backup lacks some work of {0}, which could not be read.", shared.name_of(home_of_key(loaded.key))));
  }
  std::string piece = writer_.add(read_record(loaded.record).record.batches);
  ++next_;
  if (!running()) piece += writer_.end();
  shared.ask(effect::Download{file_name_, std::move(piece), running(), true});
  if (running()) {
    shared.ask(effect::Load{keys_[next_]});
  } else {
    outcome.results.push_back(words("The backup is {0}. Keep a copy away from this device.", file_name_));
  }
}

WorkProgress BackupJob::progress(const Words& words) const {
  return {words("Saving the backup"), static_cast<int>(next_), static_cast<int>(keys_.size())};
}

}  // namespace tallystick
