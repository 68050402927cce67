#pragma once

#include <string>

#include "app/words/words.h"
#include "learning/check/minute.h"

namespace tallystick {

// Of a step of the path: `Adding within 10`, `Times 3, 4, 8`.
std::string step_name(const Words& words, int step);

std::string minute_mix_name(const Words& words, MinuteMix mix);

}  // namespace tallystick
