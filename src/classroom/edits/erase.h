#pragma once

#include <string_view>
#include <vector>

#include "classroom/record/record.h"

namespace tallystick {

// For good: the roster keeps only the ids of the pupil and their aliases, marked as erased. Then rewrite each of
// documents_of() the pupil through drop_erased(), and fold the journals of the roster, which still hold the name.
void erase_pupil(Roster& roster, std::string_view id);
// Takes out the batches of erased pupils. Whatever a file brings goes through it too, before it is stored.
void drop_erased(const Roster& roster, std::vector<Batch>& batches);
// Where the teacher says so, lists one of Restored::erased again. Restore once more to get the rest of what is theirs.
void bring_back_erased(Roster& roster, const Pupil& from_file);

}  // namespace tallystick
