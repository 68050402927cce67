#pragma once

#include "app/words/words.h"
#include "learning/source.h"
#include "screens/parts/html.h"

namespace tallystick {

// A question with its fractions stacked, and a box for its answer or, in a key, the answer.
void write_question(Html& html, const Words& words, const Task& task, bool as_key);

}  // namespace tallystick
