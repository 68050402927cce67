#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/shared.h"

namespace tallystick {

// The device's setting that holds what the teacher typed.
inline constexpr std::string_view site_address_key = "site address";

// A link to the single file would work on this computer alone, so there the teacher is asked for a site.
bool asks_for_site(const Shared& shared);
// Whether the address leads each computer to itself.
bool is_loopback(std::string_view address);
// What goes before a link's `#`. Empty natively, and nothing until the teacher has given one where it is asked for.
std::optional<std::string> site_address(const Shared& shared);
// Nothing unless it is a web address. `https://` may be left off.
std::optional<std::string> read_site_address(std::string_view typed);

}  // namespace tallystick
