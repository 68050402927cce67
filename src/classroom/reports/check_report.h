#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "classroom/reports/report.h"

namespace tallystick {

inline constexpr std::string_view check_route = "check";

bool is_check(const Assignment& assignment);

// Puts a pupil's checks in the place of a count towards a goal. It is done once one check is finished, and its figures
// are those of the latest such, or else of the one that was begun. A result with no check is left as it is.
void score_checks(AssignmentResult& result, const Assignment& assignment, const std::vector<Batch>& batches,
                  const Mastery& mastery, FluencyLimit limit, std::int64_t now);

// Oldest first, with those on the report's other checks that have the same settings: a teacher may set a new one each
// week, or use one link for the term.
std::vector<CheckScore> scores_over_time(const ClassReport& report, const PupilReport& pupil, std::size_t assignment);

// Those that most pupils missed come first.
std::vector<MissedFact> most_missed_facts(const ClassReport& report, std::size_t assignment, std::size_t most);

}  // namespace tallystick
