#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "app/shared.h"
#include "classroom/reports/report.h"
#include "screens/teacher/desk/outcome.h"

namespace tallystick {

// The one that was chosen for the pupil's family, or else the desk's.
std::string report_language(const Pupil& pupil, const Shared& shared);

// The catalogues of the families' languages, which need not be the desk's.
class ReportLanguages {
 public:
  enum class State : std::uint8_t { ready, loading, failed };

  // Sends for those that the pupils need. After a failure, which goes into the outcome, the next call tries again.
  State want(std::span<const PupilReport> pupils, Shared& shared, Outcome& outcome);
  void receive(const Event& event);

  // Once they are ready.
  [[nodiscard]] const Words& words_of(const Pupil& pupil, const Shared& shared) const;

 private:
  // Nothing while it is on its way. One that could not be had is English.
  std::map<std::string, std::optional<Words>> catalogues_{{"en", Words()}};
};

}  // namespace tallystick
