#pragma once

#include <string>

#include "app/words/words.h"
#include "classroom/reports/report.h"

namespace tallystick {

// A header and one row a pupil. Teachers build on these columns, so add new ones only at the end.
std::string report_csv(const Words& words, const Roster& roster, const ClassReport& report);

}  // namespace tallystick
