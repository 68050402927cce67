// A teacher's own questions, from the box that they are typed in to a link.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/words/words.h"
#include "core/link.h"

namespace tallystick {

// Sets `problems` where all are two whole numbers, and otherwise `ask`. What cannot be asked is added to `faults`.
void set_own_questions(Link& link, std::string_view typed, bool remainders, const Words& words,
                       std::vector<std::string>& faults);

// A line for each of the first few of a link's `ask`: how it will be asked, and its skill.
std::vector<std::string> own_questions_text(const Words& words, const Link& link);

}  // namespace tallystick
