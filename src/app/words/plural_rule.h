#pragma once

#include <cstdint>
#include <string_view>

namespace tallystick {

// The value for `count` of a catalogue's Plural-Forms expression, such as `n > 1` or `n%10==1 && n%100!=11 ? 0 : 1`.
std::int64_t plural_form(std::string_view rule, std::int64_t count);

}  // namespace tallystick
