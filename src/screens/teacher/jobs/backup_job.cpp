#include "screens/teacher/jobs/backup_job.h"

#include <algorithm>
#include <utility>

#include "app/file_name.h"
#include "classroom/record/documents.h"

namespace tallystick {
namespace {

// A wiped Chromebook leaves many small documents, and a read of each alone would take most of the time.
constexpr std::size_t small_piece_bytes = std::size_t{128} << 10U;
constexpr std::size_t most_documents_a_read = 32;

}  // namespace

void BackupJob::start(Shared& shared) {
  file_name_ = dated_file_name(shared.words("Tallystick backup"), shared.now) + ".json";
  keys_ = all_pupil_documents(shared.roster);
  asked_ = 0;
  shared.ask(effect::Download{file_name_, writer_.begin(shared.roster, shared.now.unix_seconds), true});
  read_next(1, shared);
}

void BackupJob::read_next(std::size_t count, Shared& shared) {
  done_ = asked_;
  asked_ = std::min(done_ + count, keys_.size());
  reading_ = shared.store.read({keys_.data() + done_, keys_.data() + asked_});
}

void BackupJob::advance(Shared& shared, Outcome& outcome) {
  while (reading_ && reading_->state != ReadState::pending) take(*std::exchange(reading_, nullptr), shared, outcome);
}

void BackupJob::take(Reading& reading, Shared& shared, Outcome& outcome) {
  const Words& words = shared.words;
  if (reading.state == ReadState::failed) {
    outcome.faults.push_back(words("The backup failed, because this device's storage could not be read. Try again."));
    return;
  }
  for (const Trouble& trouble : reading.troubles) {
    outcome.faults.push_back(words("Some of the work of {0} could not be read, and is missing from the backup.",
                                   shared.name_of(pupil_of_key(trouble.key))));
  }
  std::string piece;
  std::vector<Batch> of_one_pupil;
  for (Batch& batch : reading.record.batches) {
    if (!of_one_pupil.empty() && of_one_pupil.back().first_pupil != batch.first_pupil)
      piece += writer_.add(std::exchange(of_one_pupil, {}));
    of_one_pupil.push_back(std::move(batch));
  }
  piece += writer_.add(std::move(of_one_pupil), reading.record.roster);
  if (asked_ < keys_.size()) {
    read_next(piece.size() < small_piece_bytes ? std::min(2 * (asked_ - done_), most_documents_a_read) : 1, shared);
  } else {
    piece += writer_.end();
    outcome.results.push_back(
        words("The backup file is called {0}. Keep a copy somewhere other than this device.", file_name_));
    if (shared.store.is_cut_off())
      outcome.faults.push_back(
          words("This device's storage cannot be read, so the backup has only the work that this page holds. Older "
                "work may be missing."));
  }
  shared.ask(effect::Download{file_name_, std::move(piece), running(), true});
}

WorkProgress BackupJob::progress(const Words& words) const {
  return {words("Saving the backup"), static_cast<int>(done_), static_cast<int>(keys_.size())};
}

}  // namespace tallystick
