#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "screens/teacher/teacher.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/text.h"

namespace tallystick {

// What every part of the Teacher screen draws with.
struct Desk {
  using Kind = Teacher::Command::Kind;

  Page& page;
  const Words& words;
  const Teacher& screen;
  std::optional<Teacher::Action>& action;

  void command(Kind kind, std::size_t number = 0, std::string_view text = {}) const;
  void open(Teacher::Page opened, std::string_view subject = {}) const;
  // Text in the softer ink.
  void note(Stack& stack, std::string_view content) const;
  // Words that open a page, after the pupil's emblem where they are a pupil's name.
  void pupil_link(Rect rect, const Pupil& pupil) const;
  void page_link(const Rect& rect, std::string_view name, Teacher::Page opened, std::string_view subject) const;
  // Turns Teacher::list_page.
  void turn_pages(Stack& stack, const Slice& slice) const;
  // One of the classes, or `none`. Nothing is drawn where there are no classes.
  void class_choice(Stack& stack, std::string_view none, std::string_view chosen, Kind kind) const;
};

// The parts, in the other files of this folder.
void draw_list_box(const Desk& desk, Stack& stack);
void draw_list_preview(const Desk& desk, Stack& stack, const ClassList& list);
void draw_outcome(const Desk& desk, Stack& stack);
void draw_unmatched(const Desk& desk, Stack& stack);
void draw_report(const Desk& desk, Stack& stack, const ClassReport& report);
void draw_pupil_table(const Desk& desk, Stack& stack, const ClassReport& report);
// Of the class, or of one pupil.
void draw_heat_map(const Desk& desk, Stack& stack, const ClassReport& report, const PupilReport* pupil);
void draw_assignment_list(const Desk& desk, Stack& stack, const ClassReport& report);
void draw_assignment_form(const Desk& desk, Stack& stack);
void draw_assignment_page(const Desk& desk, Stack& stack, const ClassReport& report);
void draw_assignment_link(const Desk& desk, Stack& stack, const Assignment& assignment, int cue);
void draw_pupil_page(const Desk& desk, Stack& stack, const ClassReport& report, const PupilReport& pupil);
void draw_settings_page(const Desk& desk, Stack& stack);
void draw_closed_latch(const Desk& desk, Stack& stack);

}  // namespace tallystick
