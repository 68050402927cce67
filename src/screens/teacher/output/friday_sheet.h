#pragma once

#include <string_view>

#include "app/effects.h"
#include "app/words/words.h"
#include "classroom/reports/report.h"

namespace tallystick {

// The groups and everybody's week. Up to 36 pupils fit one sheet of Letter or A4.
effect::Print friday_sheet(const Words& words, std::string_view class_name, const ClassReport& report);

}  // namespace tallystick
