#include <algorithm>

#include "classroom/term/link_making.h"
#include "screens/teacher/desk/group_wording.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/overview/overview_view.h"
#include "ui/paint/sketch.h"

namespace tallystick {
namespace {

// Pupils with the same dates share a line.
void draw_absent(OverviewView& view, Stack& stack, const ClassReport& report, Attendance attendance) {
  std::vector<std::string> dates;
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t position = 0; position < report.pupils.size(); ++position) {
    if (report.pupils[position].attendance != attendance) continue;
    std::string when = dates_text(view.words, report, report.pupils[position]);
    const auto group = static_cast<std::size_t>(std::find(dates.begin(), dates.end(), when) - dates.begin());
    if (group == dates.size()) {
      dates.push_back(std::move(when));
      groups.emplace_back();
    }
    groups[group].push_back(position);
  }
  if (groups.empty()) return;
  const std::string name = attendance_name(view.words, attendance);
  const Group region(view.page, Role::group, name, stack);
  Stack lines = Stack::in(stack.top(), space::hair);
  text(view.page, lines, name,
       {.colour = (attendance == Attendance::not_practised ? view.page.theme.red : view.page.theme.purple).strong});
  for (std::size_t group = 0; group < groups.size(); ++group) {
    // TRANSLATORS: Pupils' names, then something about them.
    text(view.page, lines, view.words("{0}: {1}", names_text(view.words, report, groups[group]), dates[group]));
  }
  stack.clear(lines);
}

void draw_attendance(OverviewView& view, Stack& stack, const ClassReport& report) {
  Card card(view.page, stack);
  card.inside.gap = space::s;
  heading(view.page, card.inside, view.words("This week: {0}", days_text(view.words, report)));
  text(view.page, card.inside, practised_text(view.words, report));
  draw_absent(view, card.inside, report, Attendance::not_practised);
  draw_absent(view, card.inside, report, Attendance::not_handed_in);
}

void draw_assignment_list(OverviewView& view, Stack& stack, const ClassReport& report) {
  constexpr std::size_t most_at_first = 3;
  const std::size_t count = report.assignments.size();
  if (count == 0) return;
  Card card(view.page, stack);
  heading(view.page, card.inside, view.words("Assignments"));
  card.inside.gap = space::s;
  const bool all = view.screen.shows_all_assignments;
  for (std::size_t i = 0; i < count && (all || i < most_at_first); ++i) {
    const Assignment& assignment = report.assignments[i];
    Rect row = card.inside.take(target_size);
    const Rect date = row.cut_right(assignment.created != 0 ? std::min(column::figure, row.share(1, 3)) : 0, space::xs);
    view.page_link(row, assignment_title(assignment), {desk_route::assignment, assignment.id});
    if (assignment.created != 0)
      text(view.page, date, date_text(view.words, report, assignment.created),
           {.colour = view.page.theme.soft_ink, .align = Align::right});
    draw_completion(view, card.inside, report, i);
  }
  Flow flow(card.inside);
  if (count > most_at_first &&
      button(view.page, flow, all ? view.words("Show fewer") : view.words("Show all {0}", count),
             {.key = "assignments"})) {
    view.action = Overview::SwitchAllAssignments{};
  }
}

void draw_wrong_clocks(OverviewView& view, Stack& stack, const ClassReport& report) {
  const auto is_wrong = [](const PupilReport& pupil) { return pupil.clock_error != 0 || pupil.doubtful_date != 0; };
  if (std::ranges::none_of(report.pupils, is_wrong)) return;
  Card card(view.page, stack);
  heading(view.page, card.inside, view.words("Wrong clocks"));
  for (const PupilReport& pupil : report.pupils) {
    if (!is_wrong(pupil)) continue;
    Stack beside = view.pupil_row(card.inside, pupil.pupil);
    view.note(beside, clock_text(view.words, report, pupil));
    card.inside.clear(beside);
  }
}

void draw_missing_work(OverviewView& view, Stack& stack, const ClassReport& report) {
  if (std::ranges::all_of(report.pupils, [](const PupilReport& pupil) { return pupil.missing.empty(); })) return;
  const Words& words = view.words;
  Card card(view.page, stack, {.hue = &view.page.theme.gold});
  heading(view.page, card.inside, words("Missing work"));
  view.note(card.inside, words("A hand-in code holds only a pupil's newest work. Ask these pupils to press “Hand in”, "
                               "which saves all their work in a file, and to send you that file."));
  for (const PupilReport& pupil : report.pupils) {
    if (pupil.missing.empty()) continue;
    Stack beside = view.pupil_row(card.inside, pupil.pupil);
    for (const MissingWork& gap : pupil.missing) {
      const std::string before = date_text(words, report, gap.before);
      text(view.page, beside,
           gap.after == 0 ? words("Work is missing before {0}.", before)
                          : words("Work is missing between {0} and {1}.", date_text(words, report, gap.after), before));
    }
    card.inside.clear(beside);
  }
}

void draw_first_steps(OverviewView& view, Stack& stack, bool has_names) {
  const Words& words = view.words;
  const Theme& theme = view.page.theme;
  Card card(view.page, stack, {.hue = &theme.blue});
  heading(view.page, card.inside, words("Three steps for the whole term"));
  int step = 0;
  for (const char* english :
       {translatable("Names: paste your class list, or drop the file that you already have."),
        translatable("Plan: pick a grade or a year. Each child then goes at their own pace."),
        translatable("Link: post it once. Children tap their name and practise for five minutes a day.")}) {
    Rect area = card.inside.top();
    const Rect badge{area.cut_left(picture::icon, space::m).x, area.y, picture::icon, picture::icon};
    const bool is_done = ++step == 1 && has_names;
    paint_badge(view.page, badge, is_done ? "" : std::to_string(step), is_done ? theme.green : theme.blue);
    if (is_done) sketch(view.page.paint, badge.inset(space::s), icon::tick, theme.on_strong, theme.on_strong);
    Stack lines = Stack::in(area.moved(0, space::xs));
    text(view.page, lines, is_done ? words("The names are in.") : words(english));
    card.inside.take(badge.height);
    card.inside.clear(lines);
  }
  Flow flow(card.inside);
  if (has_names &&
      button(view.page, flow, words("Next: the plan and the link"), {.look = Look::primary, .hue = &theme.blue}))
    view.common = Desk::OpenPage{desk_route::class_link};
}

}  // namespace

void draw_report(OverviewView& view, Stack& stack, const ClassReport& report) {
  if (report.pupils.empty()) {
    draw_first_steps(view, stack, false);
    draw_assignment_list(view, stack, report);
    return;
  }
  const bool is_set_up =
      has_class_link(view.page.shared.roster, view.desk.class_id) || !report.assignments.empty() ||
      std::ranges::any_of(report.pupils, [](const PupilReport& pupil) { return pupil.answered > 0; });
  if (!is_set_up) draw_first_steps(view, stack, true);
  draw_missing_work(view, stack, report);
  if (is_set_up) draw_attendance(view, stack, report);
  if (is_set_up) draw_needs(view, stack, report);
  draw_wrong_clocks(view, stack, report);
  draw_assignment_list(view, stack, report);
  draw_pupil_table(view, stack, report);
}

}  // namespace tallystick
