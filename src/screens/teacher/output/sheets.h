#pragma once

#include <span>

#include "app/effects.h"
#include "app/shared.h"
#include "app/words/words.h"
#include "classroom/reports/report.h"
#include "learning/written/worked_steps.h"

// What is printed. Each page fits both Letter and A4.
namespace tallystick {

// A page for each pupil, and then their answer keys. One report gives the same sheets all day, so a key can be
// printed again.
effect::Print worksheets(const Words& words, const ClassReport& report, std::span<const PupilReport> pupils,
                         DivisionLayout layout);
// Of skills, a teacher's own questions or a paper: one to copy for the class, and its key.
effect::Print assignment_sheet(const Shared& shared, const Assignment& assignment);

}  // namespace tallystick
