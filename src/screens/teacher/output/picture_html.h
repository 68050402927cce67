#pragma once

#include <functional>
#include <string>

#include "ui/page.h"

namespace tallystick {

// What the screen would paint in a stack of that width, as an <svg>.
std::string picture_html(const Words& words, float width, const std::function<void(Page&, Stack&)>& paint);

}  // namespace tallystick
