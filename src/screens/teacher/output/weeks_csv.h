#pragma once

#include <string>

#include "app/words/words.h"
#include "classroom/reports/report.h"

namespace tallystick {

// A row for each pupil and week, from their first week with work to the present one.
std::string weeks_csv(const Words& words, const Roster& roster, const ClassReport& report);

}  // namespace tallystick
