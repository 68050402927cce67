#include "screens/teacher/jobs/report_job.h"

#include <utility>

namespace tallystick {

void ReportJob::start(std::string_view class_id, std::optional<std::int64_t> earlier_week, Shared& shared) {
  pupils_ = pupils_in(shared.roster, class_id);
  draft_ = start_report(shared.roster, class_id, shared.now.unix_seconds, shared.now.utc_offset_minutes, earlier_week);
  history_.forget();
  failed_on.clear();
}

void ReportJob::advance(Shared& shared) {
  if (!draft_) return;
  while (draft_->pupils.size() < pupils_.size()) {
    const Pupil& pupil = pupils_[draft_->pupils.size()];
    if (!history_.requested()) history_.request(pupil.id, shared);
    if (!history_.advance(shared)) {
      if (!history_.failed()) return;
      failed_on = pupil.name;
      draft_.reset();
      break;
    }
    draft_->add(shared.roster, pupil, history_.batches());
    history_.forget();
  }
  if (draft_) draft_->finish();
  report = std::exchange(draft_, std::nullopt);
}

WorkProgress ReportJob::progress(const Words& words) const {
  return {words("Reading the pupils' work"), static_cast<int>(draft_->pupils.size()), static_cast<int>(pupils_.size())};
}

}  // namespace tallystick
