#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/words/words.h"
#include "classroom/calendar.h"
#include "classroom/lists/class_list.h"
#include "classroom/record/record_json.h"
#include "classroom/reports/report.h"

// What the Teacher screen, its printed sheets and its CSV all say.
namespace tallystick {

void append_item(std::string& list, std::string_view item, std::string_view between = ", ");
// The first few, and how many more there are.
std::string list_text(const Words& words, const std::vector<std::string>& items, std::size_t most);

// Of the pupils at those positions.
std::string names_text(const Words& words, const ClassReport& report, const std::vector<std::size_t>& positions);

// `Mar 9`, with the year where it is not the report's.
std::string date_text(const Words& words, const ClassReport& report, std::int64_t when);
std::string date_text(const Words& words, const ClassReport& report, Date date);

std::string record_fault_text(const Words& words, std::string_view file, RecordFault fault);
std::string bundle_too_large_text(const Words& words, std::string_view file);
// Empty where so many more pupils fit.
std::string room_fault_text(const Words& words, const Roster& roster, std::size_t more);
std::string unreadable_work_text(const Words& words, std::string_view pupil);
std::string list_fault_text(const Words& words, ListFault fault, std::size_t line);

std::string cause_name(const Words& words, Cause cause);
// `7 × 8 = 48`
std::string answer_text(const Answer& answer);
// The cause, and an answer that shows it.
std::string cause_text(const Words& words, Cause cause, const Answer& example);
// With its Common Core standard, and the year in which England begins it.
std::string skill_title(const Words& words, const Skill& skill);
std::string misconception_text(const Words& words, const RecurringMisconception& misconception);
// Its name, the child's stage, and their score.
std::string skill_standing_text(const Words& words, const SkillStanding& standing);
// The first few, as `7 × 8, 6 × 9`.
std::string problems_text(const std::vector<Problem>& problems, std::size_t most);
// `40% right first time in the last 20 questions`. Only where there are questions.
std::string recent_score_text(const Words& words, const PupilReport& pupil);
// How to read a grid of subtractions or divisions. Empty for the other two.
std::string grid_key_text(const Words& words, Operation operation);
std::string attendance_name(const Words& words, Attendance attendance);
// When the pupil last practised and handed in.
std::string dates_text(const Words& words, const ClassReport& report, const PupilReport& pupil);
// Empty where nothing seems wrong with the clock of the pupil's device.
std::string clock_text(const Words& words, const ClassReport& report, const PupilReport& pupil);

// The four operations, then their two pairs, then the mix.
std::string operation_choice_name(const Words& words, std::size_t choice);
// "Tallystick" for everybody.
std::string_view class_title(const Roster& roster, std::string_view class_id);
std::string assignment_title(const Assignment& assignment);
std::string completion_name(const Words& words, Completion completion);
// The same with its figures, where the pupil has begun.
std::string result_text(const Words& words, const Assignment& assignment, const AssignmentResult& result);

// "12", or for work with no limit or no times "21 untimed", or "12, 9 untimed".
std::string fluent_facts_text(const Words& words, const PupilReport& pupil);
// Goes with the weekly minute.
std::string no_norms_text(const Words& words);

// `Practised: 24 of 26`
std::string practised_text(const Words& words, const ClassReport& report);

}  // namespace tallystick
