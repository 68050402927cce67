#pragma once

#include "screens/teacher/class_link/class_link_page.h"
#include "screens/teacher/desk/desk_view.h"

namespace tallystick {

using LinkView = PageView<ClassLinkPage>;

// What the teacher has chosen, from link_field.
std::string_view link_choice(const LinkView& view, std::string_view field);

// Whether children keep one device, and the relay where the host has one.
void draw_relay_card(LinkView& view, Stack& stack);
// Nothing unless their class is on the relay.
void draw_own_password(LinkView& view, Stack& stack, const Pupil& pupil);
void draw_class_plan(LinkView& view, Stack& stack);
void draw_own_plan(LinkView& view, Stack& stack, const Pupil& pupil);

}  // namespace tallystick
