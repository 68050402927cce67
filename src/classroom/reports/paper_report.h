// The results of an arithmetic paper.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "classroom/reports/report.h"

namespace tallystick {

inline constexpr std::string_view paper_route = "paper";

bool is_paper(const Assignment& assignment);

// A paper is recorded whole, when it is finished. The first that a pupil finished counts.
void score_paper(AssignmentResult& result, const Assignment& assignment, const std::vector<Batch>& batches);

// Those with any miss, the least often right first.
std::vector<SkillScore> weakest_skills(const ClassReport& report, std::size_t assignment, std::size_t most);

}  // namespace tallystick
