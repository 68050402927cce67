#pragma once

#include <optional>
#include <string_view>

#include "screens/parts/pin/pin_lock.h"
#include "ui/widgets/boxes.h"

namespace tallystick {

// A box for a PIN or the sentence, and its buttons.
std::optional<PinLock::Action> draw_lock_box(Page& page, Stack& stack, const PinLock& lock, std::string_view name,
                                             std::string_view button_name, const BoxStyle& style);
// The same, with whichever of the two a shut lock asks for.
std::optional<PinLock::Action> draw_unlocking(Page& page, Stack& stack, const PinLock& lock);

}  // namespace tallystick
