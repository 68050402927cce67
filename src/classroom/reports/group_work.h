#pragma once

#include <vector>

#include "classroom/reports/groups.h"
#include "learning/lessons/lesson.h"

// What a small group is taught, and then practises. One report always gives the same.
namespace tallystick {

// The three questions of its lesson: one to show, and two for pairs.
std::vector<Task> lesson_examples(const ClassReport& report, const SmallGroup& group);
// A way to the fact that is not counting, where there is one.
FactLesson group_lesson(const Fact& fact);

// Up to ten, for a group or for one of its members: where the need showed, and more like those.
std::vector<Problem> practice_problems(const ClassReport& report, const SmallGroup& group);

// The members' reports, changed so that their worksheets are about the group's need.
std::vector<PupilReport> focused_on(const ClassReport& report, const SmallGroup& group);

}  // namespace tallystick
