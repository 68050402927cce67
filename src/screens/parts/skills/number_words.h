#pragma once

#include <cstdint>
#include <string>

#include "app/words/words.h"

namespace tallystick {

// `four thousand and six`, for a number from 0 to 9,999,999. Before a thousand, Spanish changes a final 1, and French
// drops the s of 80 and of hundreds: those are not handled, so no question has them.
std::string spelled_number(const Words& words, std::int64_t number);

}  // namespace tallystick
