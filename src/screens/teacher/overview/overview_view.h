#pragma once

#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/overview/overview.h"

namespace tallystick {

using OverviewView = PageView<Overview>;

// The parts of the first page.
void draw_list_box(OverviewView& view, Stack& stack, bool can_close);
void draw_list_preview(OverviewView& view, Stack& stack);

void draw_unmatched(OverviewView& view, Stack& stack);
void draw_report(OverviewView& view, Stack& stack, const ClassReport& report);
// The small groups, and anybody else who needs help.
void draw_needs(OverviewView& view, Stack& stack, const ClassReport& report);
void draw_pupil_table(OverviewView& view, Stack& stack, const ClassReport& report);

}  // namespace tallystick
