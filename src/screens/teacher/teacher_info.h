#pragma once

#include "screens/screen.h"

// What the desk shares with shell/whole_loader.cpp, which stands in for it in the pupil's program.
namespace tallystick {

inline constexpr ScreenInfo teacher_info{
    .route = "teacher", .title = translatable("Teacher"), .has_pages = true, .comes_later = true};
// The desk of a parent, which has one page.
inline constexpr ScreenInfo family_info{
    .route = "family", .title = translatable("Parents"), .has_pages = true, .comes_later = true};

}  // namespace tallystick
