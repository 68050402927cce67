#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/reports/groups.h"
#include "screens/teacher/desk/desk.h"
#include "screens/teacher/desk/week_chart.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/text.h"

namespace tallystick {

// Of a list of pupils: a whole class.
inline constexpr std::size_t pupils_a_page = 36;

// What every part of the desk draws with.
struct DeskView {
  explicit DeskView(Page& on) : page(on), words(on.words), desk(desk_of(on.shared)) {}

  // Text in the softer ink.
  void note(Stack& stack, std::string_view content) const;
  // Words that open a page, after the pupil's emblem where they are a pupil's name.
  void pupil_link(Rect rect, const Pupil& pupil);
  void page_link(const Rect& rect, std::string_view name, Desk::OpenPage target);
  // A pupil's name, and room beside or under it for what is said of them. Fill that, then call stack.clear() with it.
  Stack pupil_row(Stack& stack, const Pupil& pupil);
  // One of the classes, or `none`, which is the empty id. Nothing is drawn where there are no classes.
  std::optional<std::string> class_choice(Stack& stack, std::string_view none,
                                          std::optional<std::string_view> chosen) const;
  // Gives the id of the one that is pressed. Where some are namesakes or in different classes, each says more.
  std::optional<std::string> pupil_buttons(Stack& stack, const std::vector<Pupil>& offered, const Slice& slice) const;

  Page& page;
  const Words& words;
  const Desk& desk;
  // What the input meant, where that is the same on every page.
  std::optional<Desk::Action> common;
};

// The same for one page, which gets `common` as an action of its own.
template <class Screen>
struct PageView : DeskView {
  PageView(Page& on, const Screen& shown, std::optional<typename Screen::Action>& meant)
      : DeskView(on), screen(shown), action(meant) {}
  ~PageView() {
    if (common) action = *common;
  }
  PageView(const PageView&) = delete;
  PageView& operator=(const PageView&) = delete;

  const Screen& screen;
  std::optional<typename Screen::Action>& action;
};

// The parts that several pages have.

// A disc with one character in it.
void paint_badge(Page& page, const Rect& rect, std::string_view mark, const Hue& hue);
// Of the small group with this number.
inline const Hue& group_hue(const Page& page, std::size_t number) { return page.theme.hue(number - 1); }
// It opens the group's lesson.
void draw_group_title(DeskView& view, Stack& stack, const SmallGroup& group, std::size_t number);
void draw_file_question(DeskView& view, Stack& stack, const FileQuestion& asked);
void draw_outcome(DeskView& view, Stack& stack);
// The top of every page but the first: the way back, and the outcome.
void draw_page_top(DeskView& view, Stack& stack);
// Gives the report where it is ready, and else draws the progress of long work, or why there is none.
const ClassReport* report_or_progress(DeskView& view, Stack& stack);
// Under its summary.
void draw_chart(DeskView& view, Stack& stack, const WeekChart& chart, const Hue& hue, float height);
// These two are of the class, or of one pupil.
void draw_growth(DeskView& view, Stack& stack, const ClassReport& report, const PupilReport* pupil);
void draw_heat_map(DeskView& view, Stack& stack, const ClassReport& report, const PupilReport* pupil);
// Goes before a link, and asks for the site's address where that is needed. False while no link can be made.
bool draw_site_address(DeskView& view, Stack& stack);
// Nothing where it can be posted anywhere.
void draw_length_warning(const DeskView& view, Stack& stack, std::string_view link);
// Whether the class is up to date with the relay, and which children it has trouble with.
void draw_relay_state(DeskView& view, Stack& stack, const ClassSync& sync);
// Nothing unless somebody is locked out.
void draw_unlock_button(DeskView& view, Flow& flow, const ClassSync& sync);
void draw_completion(DeskView& view, Stack& stack, const ClassReport& report, std::size_t assignment);
void draw_assignment_link(DeskView& view, Stack& stack, const Assignment& assignment, int attention_count);

}  // namespace tallystick
