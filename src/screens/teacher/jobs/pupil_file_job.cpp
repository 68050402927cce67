#include "screens/teacher/jobs/pupil_file_job.h"

#include <utility>

#include "app/file_name.h"
#include "classroom/record/hand_in.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {

void PupilFileJob::start(std::string pupil, Shared& shared) {
  pupil_ = std::move(pupil);
  history_.request(pupil_, shared);
}

void PupilFileJob::advance(Shared& shared, Outcome& outcome) {
  if (!running() || (!history_.advance(shared) && !history_.failed())) return;
  const std::string name = shared.name_of(pupil_);
  if (history_.failed()) {
    outcome.clear();
    outcome.faults.push_back(unreadable_work_text(shared.words, name));
  } else {
    // TRANSLATORS: A file's name. {0} is the pupil.
    shared.ask(effect::Download{dated_file_name(shared.words("{0} record", name), shared.now) + ".json",
                                write_pupil_file(shared.roster, pupil_, history_.batches(), shared.now.unix_seconds)});
  }
  history_.forget();
}

}  // namespace tallystick
