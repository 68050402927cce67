#pragma once

#include <string>

#include "ui/page.h"

namespace tallystick {

inline constexpr int guest_emblem = -1;

// The badge by which a child who cannot read finds themselves.
void draw_emblem(Page& page, const Rect& rect, int emblem);
Art emblem_art(int emblem);
int emblem_of(const Shared& shared, std::string_view pupil);
std::string emblem_drawing_name(const Words& words, int emblem);
std::string emblem_colour_name(const Words& words, int emblem);
// `Cat, Blue`, by which a screen reader tells namesakes apart. Empty for the guest.
std::string emblem_name(const Words& words, int emblem);

}  // namespace tallystick
