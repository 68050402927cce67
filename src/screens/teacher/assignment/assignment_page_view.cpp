#include "classroom/reports/check_report.h"
#include "classroom/reports/paper_report.h"
#include "screens/opened.h"
#include "screens/parts/skills/skill_link.h"
#include "screens/teacher/assignment/assignment_page.h"
#include "screens/teacher/assignment/check_results_view.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

void draw_results(PageView<AssignmentPage>& view, Stack& stack, const ClassReport& report, std::size_t assignment) {
  std::vector<const PupilReport*> listed;
  for (const Completion completion :
       {Completion::not_handed_in, Completion::not_started, Completion::started, Completion::done}) {
    for (const PupilReport& pupil : report.pupils) {
      if (pupil.assignments[assignment].completion == completion) listed.push_back(&pupil);
    }
  }
  const Slice slice = Slice::of(listed.size(), pupils_a_page, view.screen.list_page);
  Stack rows = Stack::in(stack.top(), space::hair);
  for (std::size_t i = slice.first; i < slice.end; ++i) {
    view.page.paint.box({rows.x, rows.y - 1, rows.width, 1}, view.page.theme.faint);
    Stack lines = view.pupil_row(rows, listed[i]->pupil);
    text(view.page, lines, result_text(view.words, report.assignments[assignment], listed[i]->assignments[assignment]));
    draw_scores_over_time(view, lines, report, *listed[i], assignment);
    rows.clear(lines);
  }
  stack.clear(rows);
  if (const auto turn = pager(view.page, stack, slice)) view.action = AssignmentPage::TurnTo{*turn};
}

void draw_weakest_skills(DeskView& view, Stack& stack, const ClassReport& report, std::size_t assignment) {
  constexpr std::size_t most = 5;
  const std::vector<SkillScore> weakest = weakest_skills(report, assignment, most);
  if (weakest.empty()) return;
  heading(view.page, stack, view.words("The weakest skills"));
  for (const auto& [skill, score] : weakest) {
    const Columns columns(stack, stack.room() >= Width::tablet, {.right = column::name});
    text(view.page, columns.left,
         view.words("{0}: {1} of {2} answers were right.", skill_title(view.words, *skill), score.right,
                    score.questions));
    progress_bar(view.page, columns.right.take(picture::mark), view.words(skill->name), score.right, score.questions);
  }
  heading(view.page, stack, view.words("Marks"));
}

}  // namespace

template <>
void View<AssignmentPage>::draw(Page& page, Stack& body, const AssignmentPage& screen,
                                std::optional<AssignmentPage::Action>& action) {
  PageView view(page, screen, action);
  body.narrow(column::text);
  draw_page_top(view, body);
  const ClassReport* report = report_or_progress(view, body);
  if (report == nullptr) return;
  Card card(page, body);
  const auto assignment = std::ranges::find(report->assignments, screen.id, &Assignment::id);
  if (assignment == report->assignments.end()) {
    text(page, card.inside, view.words("This class has no such assignment. It may have been removed."));
    return;
  }
  const auto position = static_cast<std::size_t>(assignment - report->assignments.begin());
  heading(page, card.inside, assignment_title(*assignment));
  if (!assignment->link.empty()) draw_assignment_link(view, card.inside, *assignment, 0);
  draw_completion(view, card.inside, *report, position);
  if (is_check(*assignment)) {
    draw_check_summary(view, card.inside, *report, position);
    heading(page, card.inside, view.words("Scores over time"));
    view.note(card.inside, view.words("These scores include your other checks that have the same settings."));
  }
  draw_weakest_skills(view, card.inside, *report, position);
  draw_results(view, card.inside, *report, position);
  if (!assignment->is_set())
    view.note(card.inside,
              view.words(
                  "This assignment was not set on this computer, so it counts only for the pupils who have begun it."));
  Flow flow(card.inside);
  if (!assignment->is_set() && button(page, flow, view.words("Set it for the class")))
    action = AssignmentPage::SetForClass{};
  if (asks_skills(parse_link(assignment->link)) && button(page, flow, view.words("Print worksheet")))
    action = AssignmentPage::PrintSheet{};
  if (is_paper(*assignment) && button(page, flow, view.words("Print the paper and its key")))
    action = AssignmentPage::PrintSheet{};
  if (button(page, flow, view.words("Remove this assignment"))) action = AssignmentPage::Remove{};
}

template ScreenKind kind_of<AssignmentPage>();

}  // namespace tallystick
