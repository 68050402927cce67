#include "classroom/reports/check_report.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"
#include "ui/pictures/pictures.h"

namespace tallystick {

void draw_completion(DeskView& view, Stack& stack, const ClassReport& report, std::size_t assignment) {
  const int set_for = static_cast<int>(report.pupils.size()) - report.count(assignment, Completion::not_set);
  if (set_for == 0) return;
  std::string counts;
  for (const Completion completion :
       {Completion::done, Completion::started, Completion::not_started, Completion::not_handed_in}) {
    const int count = report.count(assignment, completion);
    if (count > 0 || completion == Completion::done)
      append_item(counts, view.words("{0}: {1}", completion_name(view.words, completion), count));
  }
  progress_bar(view.page, stack.take(space::l), assignment_title(report.assignments[assignment]),
               report.count(assignment, Completion::done), set_for);
  text(view.page, stack, counts);
}

void draw_assignment_link(DeskView& view, Stack& stack, const Assignment& assignment, int attention_count) {
  Page& page = view.page;
  const Words& words = view.words;
  if (!draw_site_address(view, stack)) return;
  labelled_box(page, stack, words("Link"), full_link(page.shared, assignment), {.flags = Node::read_only});
  Flow flow(stack);
  if (button(page, flow, words("Copy link"),
             {.look = Look::primary, .hue = &page.theme.green, .attention_count = attention_count}))
    view.common = Desk::CopyLink{assignment.id};
  text(page, stack,
       view.desk.copied == assignment.id ? words("Copied. Paste it into your classroom site.")
                                         : words("The whole class can use this one link. It holds no names."),
       {.role = Role::status, .key = "copied"});
  if (is_check(assignment))
    view.note(stack, words("Use the link as often as you like: each check gets its own score."));
}

}  // namespace tallystick
