#pragma once

#include <string>
#include <string_view>

#include "app/shared.h"

namespace tallystick {

// `Ana hand-in 2026-03-09`: the title and today's date, with nothing in it that any file system gives a meaning.
std::string dated_file_name(std::string_view title, const Moment& now);

}  // namespace tallystick
