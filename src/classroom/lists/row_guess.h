#pragma once

#include <vector>

#include "classroom/lists/class_list.h"

namespace tallystick {

// Sets `left_out` for the entries that seem to be no pupil of the class.
void guess_rows(ClassList& list, const std::vector<Heading>& headings);

}  // namespace tallystick
