#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/roster/roster.h"

// Duplicates are two rows with different ids that stand for one pupil, class or assignment.
namespace tallystick {

// Another class with this name, capitals, accents and punctuation aside.
std::optional<SchoolClass> duplicate_class(const Roster& roster, std::string_view name, std::string_view own_id = {});
// Whether the two set the same questions on the same terms, whatever they are called and whoever they are for.
bool is_same_work(const Assignment& one, const Assignment& other);
// Another assignment that differs only in its id and date.
std::optional<Assignment> duplicate_assignment(const Roster& roster, const Assignment& assignment);

// Whether each word of `part` begins a word of `whole`, as `Ana M.` does for Ana Muñoz. Both are folded.
bool is_short_for(std::string_view part, std::string_view whole);

// `merged` holds both `here` and `from_file`. Each gives the names of the pupils that it joined.

// Where most of a list here is a list in the file under other ids, as when it was pasted again, they become one.
std::vector<std::string> join_duplicate_lists(Roster& merged, const Roster& here, const Roster& from_file);
// A child who added themself here becomes the one pupil of the file whom that name fits.
std::vector<std::string> join_self_added(Roster& merged, const Roster& here, const Roster& from_file);

}  // namespace tallystick
