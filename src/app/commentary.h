#pragma once

#include <initializer_list>
#include <string_view>

#include "app/shared.h"

namespace tallystick {

// Reads several lines of a screen aloud, with a pause between them. Empty ones are left out.
void say_in_turn(Shared& shared, std::initializer_list<std::string_view> lines);

}  // namespace tallystick
