#pragma once

#include <functional>
#include <span>

#include "app/shared.h"
#include "classroom/reports/report.h"

namespace tallystick {

// A page for each pupil's family, in the words that `words_of` gives for that pupil. It fits both Letter and A4.
effect::Print home_sheets(const Shared& shared, const ClassReport& report, std::span<const PupilReport> pupils,
                          const std::function<const Words&(const Pupil&)>& words_of);

}  // namespace tallystick
