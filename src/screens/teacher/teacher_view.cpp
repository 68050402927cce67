#include <algorithm>

#include "screens/opened.h"
#include "screens/teacher/desk/desk_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

using Kind = Desk::Kind;
using Output = Teacher::Output;

void draw_toolbar(const Desk& desk, Stack& stack) {
  Page& page = desk.page;
  const Words& words = desk.words;
  const Teacher& screen = desk.screen;
  const auto put_out = [&](Output output) { desk.command(Kind::put_out, static_cast<std::size_t>(output)); };
  Flow flow(stack);
  if (button(page, flow, words("New assignment"), {.look = Look::primary, .cue = screen.pages_opened}))
    desk.open(Teacher::Page::new_assignment);
  file_button(page, flow, words("Open hand-ins"),
              {.look = Look::soft,
               .hint = words("Or drop the files on this page"),
               .key = "hand-ins",
               .flags = Node::several_files});
  if (count_pupils(page.shared.roster) > 0) {
    if (button(page, flow, words("Print worksheets"))) put_out(Output::worksheets);
    if (button(page, flow, words("Print reports"))) put_out(Output::home_reports);
  }
  if (button(page, flow, words("Export CSV"))) put_out(Output::csv);
  if (button(page, flow, words("Classes and PIN"))) desk.open(Teacher::Page::settings);
}

void draw_backup_card(const Desk& desk, Stack& stack) {
  const Words& words = desk.words;
  Card card(desk.page, stack);
  heading(desk.page, card.inside, words("Backup"));
  desk.note(card.inside, words("Everything is kept on this device only. A restore adds to what is here."));
  Flow flow(card.inside);
  if (button(desk.page, flow, words("Save backup"))) desk.command(Kind::save_backup);
  file_button(desk.page, flow, words("Restore backup"), {.key = "backup", .flags = Node::several_files});
}

// True while there is long work.
bool draw_progress(const Desk& desk, Stack& stack) {
  const std::optional<WorkProgress> progress = desk.screen.progress(desk.words);
  if (!progress) return false;
  Card card(desk.page, stack);
  text(desk.page, card.inside, progress->name, {.key = "progress"});
  // In few steps, since a frame drawn for each pupil would take longer than the work.
  constexpr int steps = 10;
  progress_bar(desk.page, card.inside.take(20), progress->name, progress->done * steps / std::max(progress->whole, 1),
               steps);
  return true;
}

// A question or long work takes the report's place.
void draw_findings(const Desk& desk, Stack& stack) {
  const Teacher& screen = desk.screen;
  const Group group(desk.page, Role::group, desk.words("Class report"), stack);
  const bool has_choice = screen.class_id.empty() || only_class(desk.page.shared.roster).empty();
  if (has_choice) desk.class_choice(stack, desk.words("Everybody"), screen.class_id, Kind::choose_class);
  if (!screen.intake.unmatched.empty() && !screen.intake.running()) {
    draw_unmatched(desk, stack);
  } else if (!draw_progress(desk, stack) && screen.report) {
    draw_report(desk, stack, *screen.report);
  }
}

void draw_main_page(const Desk& desk, Stack& body) {
  const Teacher& screen = desk.screen;
  const std::optional<ClassList>& list = screen.list.list;
  draw_toolbar(desk, body);
  const bool side_by_side = body.width >= 1140;
  Rect area = body.top();
  const Rect beside = area.cut_right(side_by_side ? 372 : 0, side_by_side ? body.gap : 0);
  Stack main = Stack::in(area, body.gap);
  draw_outcome(desk, main);

  const bool files_come_first = screen.intake.running() || !screen.intake.unmatched.empty();
  if (side_by_side && list && !files_come_first) {
    draw_list_preview(desk, main, *list);
  } else {
    draw_findings(desk, main);
  }
  Stack side = side_by_side ? Stack::in(beside, body.gap) : main;
  draw_list_box(desk, side);
  if (!side_by_side && list) draw_list_preview(desk, side, *list);
  draw_backup_card(desk, side);
  body.clear(main);
  body.clear(side);
}

void draw_other_page(const Desk& desk, Stack& body) {
  const Teacher& screen = desk.screen;
  if (screen.page != Teacher::Page::new_assignment) body.narrow(860);
  Flow flow(body);
  if (button(desk.page, flow, desk.words("Back to the class"), {.icon = icon::back, .cue = screen.pages_opened}))
    desk.open(Teacher::Page::desk);
  draw_outcome(desk, body);
  if (screen.page == Teacher::Page::new_assignment) {
    draw_assignment_form(desk, body);
  } else if (screen.page == Teacher::Page::settings) {
    draw_settings_page(desk, body);
  } else if (!draw_progress(desk, body) && screen.report) {
    if (screen.page == Teacher::Page::assignment) draw_assignment_page(desk, body, *screen.report);
    if (const PupilReport* pupil = screen.shown_pupil()) draw_pupil_page(desk, body, *screen.report, *pupil);
  }
}

}  // namespace

template <>
void View<Teacher>::draw(Page& page, Stack& body, const Teacher& screen, std::optional<Teacher::Action>& action) {
  const Desk desk{page, page.words, screen, action};
  if (screen.latch.state != Latch::State::open) {
    draw_closed_latch(desk, body);
  } else if (screen.page == Teacher::Page::desk) {
    draw_main_page(desk, body);
  } else {
    draw_other_page(desk, body);
  }
}

template <>
void View<Teacher>::draw_icon(Page& page, const Rect& rect, const Hue& hue) {
  sketch(page.paint, rect, "b16 12 68 84 10 B32 6 36 20 6 b36 4 28 18 6 L7 32 44 68 44 L7 32 60 68 60 L7 32 76 54 76",
         hue.strong, page.theme.card);
}

template ScreenKind kind_of<Teacher>();

}  // namespace tallystick
