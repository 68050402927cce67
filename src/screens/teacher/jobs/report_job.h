#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/shared.h"
#include "classroom/reports/report.h"
#include "screens/teacher/desk/outcome.h"

namespace tallystick {

// Builds the class report from storage, one pupil at a time.
class ReportJob {
 public:
  // It begins again if it was running. The last report stays until the new one is whole.
  void start(std::string_view class_id, std::optional<std::int64_t> earlier_week, Shared& shared);
  void advance(Shared& shared);

  [[nodiscard]] bool running() const { return draft_.has_value(); }
  // Only while it runs.
  [[nodiscard]] WorkProgress progress(const Words& words) const;

  std::optional<ClassReport> report;
  // The name of a pupil whose work could not be read. There is then no report: it would show them as idle.
  std::string failed_on;

 private:
  std::vector<Pupil> pupils_;
  std::optional<ClassReport> draft_;
  History history_;
};

}  // namespace tallystick
