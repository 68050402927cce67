#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "classroom/calendar.h"
#include "classroom/roster/roster.h"
#include "ui/page.h"

// What anybody sees who must say which child a name means.
namespace tallystick {

// With the year only where that is not `today`'s.
std::string date_text(const Words& words, Date date, Date today);

// Their class and last day of work, as far as Shared::last_work knows it: `3A · last worked Mar 9`.
std::string candidate_text(const Shared& shared, const Pupil& pupil);

// A button for each, with their emblem, name and that text. Gives the position of the one that is pressed.
std::optional<std::size_t> candidate_buttons(Page& page, Stack& stack, std::span<const Pupil> candidates,
                                             std::string_view chosen = {});

}  // namespace tallystick
