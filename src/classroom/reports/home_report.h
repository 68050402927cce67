// What a parent is told of one child.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "classroom/reports/report.h"

namespace tallystick {

struct HomeReport {
  struct KnownStep {
    int step = 1;
    int known = 0;
    // The hardest that they know.
    Fact example;
  };

  int days = 0;
  int minutes = 0;
  // The steps whose beds they have worked in. Placement asks a few facts of others, which were never taught.
  std::vector<int> beds;
  // The furthest few of which they know at least half, and the latest few skills that they have finished.
  std::vector<KnownStep> steps;
  std::vector<const Skill*> skills;
  // A fact that they lack, of the step that they are on. Nothing while they are being placed, or know it all.
  std::optional<Fact> next_fact;
  const Skill* next_skill = nullptr;
  // One that they have found hard, of those that they have been taught.
  std::optional<Fact> fact_to_try;
};

HomeReport home_report(const PupilReport& pupil);

// Holds the code of the language of a pupil's report. Empty means that of the desk.
inline Address report_language_address(std::string_view pupil) { return {table::pupils, pupil, "report_language"}; }

}  // namespace tallystick
