#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "app/words/words.h"
#include "classroom/reports/groups.h"
#include "classroom/term/class_link.h"

// What the screen, the printed sheet and the CSV say of the week, of needs and of groups.
namespace tallystick {

std::string needs_help_name(const Words& words, NeedsHelp needs_help);

// `Counting on for + 8, + 9`
std::string group_title(const Words& words, const SmallGroup& group);
// The same after its number.
std::string numbered_title(const Words& words, const std::vector<SmallGroup>& groups, std::size_t number);
// `31 of 52 right answers were slow.` It fits on one line of Friday's page, which has no room for a second.
std::string evidence_summary(const Words& words, const SmallGroup& group);
// The same, and an example from the first member: `For 8 + 5, Ben took 9 seconds.`
std::string evidence_text(const Words& words, const ClassReport& report, const SmallGroup& group);
// The title and the evidence, for one child: the need that they are grouped for, or else their strongest. Empty where
// they have none.
std::string need_text(const Words& words, const ClassReport& report, const std::vector<SmallGroup>& groups,
                      std::size_t position);
// What to do, a minute or two at a time.
std::vector<std::string> lesson_script(const Words& words, const ClassReport& report, const SmallGroup& group);
// With its `#`. It holds no names.
std::string group_link(const ClassReport& report, const SmallGroup& group, const ClassLink& class_link);

// By position: the first name, and as much of the rest as tells the child apart.
std::vector<std::string> brief_names(const Words& words, const ClassReport& report);
// With commas between.
std::string members_text(const Words& words, const std::vector<std::string>& names, const SmallGroup& group);

// `Mar 7 – Mar 13`
std::string days_text(const Words& words, const ClassReport& report);
// The same, and `Practised: 24 of 26`.
std::string week_text(const Words& words, const ClassReport& report);
// Places in PupilReport::days: all but a Saturday or a Sunday on which nobody practised.
std::vector<std::size_t> days_to_show(const ClassReport& report);
// `Mon`
std::string day_name(const Words& words, const ClassReport& report, std::size_t day);
// `+12`, `0` or `−2`. A dash where the child has not practised.
std::string gain_text(const PupilReport& pupil);
// The name of each step that somebody is at.
std::string steps_text(const Words& words, const ClassReport& report);
// The group's number, `!` for one who needs help and has no group, `?` for too little to say, or nothing.
std::string group_mark(const PupilReport& pupil, std::size_t number);
std::string marks_key_text(const Words& words, const ClassReport& report);

// Who has finished the plan, who has been on one step or one skill for long, and who guesses but is in none of the
// groups: a line for each, where there are any.
std::vector<std::string> news_lines(const Words& words, const ClassReport& report,
                                    const std::vector<SmallGroup>& groups);

}  // namespace tallystick
