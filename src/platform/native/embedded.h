#pragma once

#include <string_view>

namespace tallystick {

// A file that the build put inside the program: "font.ttf", "licences.txt", "es.mo", … Empty where there is none.
std::string_view embedded_file(std::string_view name);

}  // namespace tallystick
