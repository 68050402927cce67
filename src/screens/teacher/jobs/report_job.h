#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/shared.h"
#include "classroom/reports/report.h"
#include "screens/teacher/desk/outcome.h"

namespace tallystick {

// Builds the class report from storage, loading one pupil at a time.
class ReportJob {
 public:
  // It begins again if it was running. A class with no pupils is finished at once.
  void start(std::string_view class_id, Shared& shared);
  void stop();
  void receive(const event::Loaded& loaded, Shared& shared);
  // The report, once, when it is whole.
  std::optional<ClassReport> take_finished();

  [[nodiscard]] bool running() const { return report_.has_value(); }
  // Only while it runs.
  [[nodiscard]] WorkProgress progress(const Words& words) const;

 private:
  [[nodiscard]] std::size_t done() const { return report_ ? report_->pupils.size() : 0; }
  void load_next(Shared& shared);

  std::vector<Pupil> pupils_;
  std::optional<ClassReport> report_;
  History history_;
};

}  // namespace tallystick
