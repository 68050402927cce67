#pragma once

#include <string_view>

#include "screens/screen.h"

// What the desk shares with shell/desk_loader.cpp, which stands in for it in the pupil's program.
namespace tallystick {

inline constexpr ScreenInfo teacher_info{.route = "teacher", .title = translatable("Teacher"), .has_pages = true};

// Strokes for sketch().
inline constexpr std::string_view teacher_icon =
    "b16 12 68 84 10 B32 6 36 20 6 b36 4 28 18 6 L7 32 44 68 44 L7 32 60 68 60 L7 32 76 54 76";

}  // namespace tallystick
