#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

void draw_completion(const Desk& desk, Stack& stack, const ClassReport& report, std::size_t assignment) {
  const int set_for = static_cast<int>(report.pupils.size()) - report.count(assignment, Completion::not_set);
  if (set_for == 0) return;
  std::string counts;
  for (const Completion completion :
       {Completion::done, Completion::started, Completion::not_started, Completion::not_handed_in}) {
    const int count = report.count(assignment, completion);
    if (count > 0 || completion == Completion::done)
      append_item(counts, desk.words("{0}: {1}", completion_name(desk.words, completion), count));
  }
  progress_bar(desk.page, stack.take(14), assignment_title(report.assignments[assignment]),
               report.count(assignment, Completion::done), set_for);
  text(desk.page, stack, counts);
}

void draw_results(const Desk& desk, Stack& stack, const ClassReport& report, std::size_t assignment) {
  constexpr std::size_t page_length = 36;
  std::vector<const PupilReport*> listed;
  for (const Completion completion :
       {Completion::not_handed_in, Completion::not_started, Completion::started, Completion::done}) {
    for (const PupilReport& pupil : report.pupils) {
      if (pupil.assignments[assignment].completion == completion) listed.push_back(&pupil);
    }
  }
  const Slice slice = Slice::of(listed.size(), page_length, desk.screen.list_page);
  Stack rows = Stack::in(stack.top(), 2);
  for (std::size_t i = slice.first; i < slice.end; ++i) {
    const bool beside = rows.width >= 600;
    Rect area = rows.take(target_size);
    desk.page.paint.box({area.x, area.y - 1, area.width, 1}, desk.page.theme.faint);
    desk.pupil_link(beside ? area.cut_left(220, 12) : area, listed[i]->pupil);
    Stack lines = Stack::in(area.moved(0, beside ? 10 : target_size));
    text(desk.page, lines, result_text(desk.words, report.assignments[assignment], listed[i]->assignments[assignment]));
    rows.clear(lines);
  }
  stack.clear(rows);
  desk.turn_pages(stack, slice);
}

}  // namespace

void draw_assignment_list(const Desk& desk, Stack& stack, const ClassReport& report) {
  constexpr std::size_t most_at_first = 3;
  const std::size_t count = report.assignments.size();
  if (count == 0) return;
  Card card(desk.page, stack);
  heading(desk.page, card.inside, desk.words("Assignments"));
  card.inside.gap = 6;
  const bool all = desk.screen.shows_all_assignments;
  for (std::size_t i = 0; i < count && (all || i < most_at_first); ++i) {
    const Assignment& assignment = report.assignments[i];
    Rect row = card.inside.take(target_size + 4);
    const Rect date = row.cut_right(assignment.created != 0 ? 76 : 0, 4);
    desk.page_link(row, assignment_title(assignment), Teacher::Page::assignment, assignment.id);
    if (assignment.created != 0)
      text(desk.page, date, date_text(desk.words, report, assignment.created),
           {.colour = desk.page.theme.soft_ink, .align = Align::right});
    draw_completion(desk, card.inside, report, i);
  }
  Flow flow(card.inside);
  if (count > most_at_first &&
      button(desk.page, flow, all ? desk.words("Show fewer") : desk.words("Show all {0}", count),
             {.key = "assignments"})) {
    desk.command(Desk::Kind::show_all_assignments);
  }
}

void draw_assignment_link(const Desk& desk, Stack& stack, const Assignment& assignment, int cue) {
  Page& page = desk.page;
  const Words& words = desk.words;
  labelled_box(page, stack, words("Link"), full_link(page.shared, assignment), {.flags = Node::read_only});
  Flow flow(stack);
  if (button(page, flow, words("Copy link"), {.look = Look::primary, .hue = &page.theme.green, .cue = cue}))
    desk.command(Desk::Kind::copy_link, 0, assignment.id);
  text(page, stack,
       desk.screen.copied == assignment.id ? words("Copied. Paste it into your classroom site.")
                                           : words("One link does for the whole class. It holds no names."),
       {.role = Role::status, .key = "copied"});
  if (page.shared.device.address.empty())
    desk.note(stack, words("For a browser, put the address of your Tallystick site before it."));
}

void draw_assignment_page(const Desk& desk, Stack& stack, const ClassReport& report) {
  for (std::size_t i = 0; i < report.assignments.size(); ++i) {
    const Assignment& assignment = report.assignments[i];
    if (assignment.id != desk.screen.subject) continue;
    Card card(desk.page, stack);
    heading(desk.page, card.inside, assignment_title(assignment));
    if (!assignment.link.empty()) draw_assignment_link(desk, card.inside, assignment, 0);
    draw_completion(desk, card.inside, report, i);
    draw_results(desk, card.inside, report, i);
    Flow flow(card.inside);
    if (button(desk.page, flow, desk.words("Remove this assignment"))) desk.command(Desk::Kind::remove_assignment);
  }
}

}  // namespace tallystick
