#include "screens/teacher/jobs/report_job.h"

#include <utility>

namespace tallystick {

void ReportJob::start(std::string_view class_id, Shared& shared) {
  pupils_ = pupils_in(shared.roster, class_id);
  report_ = start_report(shared.roster, class_id, shared.now.unix_seconds, shared.now.utc_offset_minutes);
  load_next(shared);
}

void ReportJob::stop() {
  report_.reset();
  history_.forget();
}

void ReportJob::receive(const event::Loaded& loaded, Shared& shared) {
  if (!history_.receive(loaded, shared.roster) || !report_) return;
  report_->add(shared.roster, pupils_[done()], history_.batches());
  load_next(shared);
}

std::optional<ClassReport> ReportJob::take_finished() {
  if (done() < pupils_.size()) return std::nullopt;
  return std::exchange(report_, std::nullopt);
}

WorkProgress ReportJob::progress(const Words& words) const {
  return {words("Reading the pupils' work"), static_cast<int>(done()), static_cast<int>(pupils_.size())};
}

void ReportJob::load_next(Shared& shared) {
  history_.forget();
  if (done() < pupils_.size()) history_.request(shared.roster, pupils_[done()].id, shared.effects);
}

}  // namespace tallystick
