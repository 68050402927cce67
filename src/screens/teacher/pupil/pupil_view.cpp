#include <utility>

#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"
#include "ui/pictures/emblem.h"

namespace tallystick {
namespace {

void draw_summary(const Desk& desk, Stack& stack, const ClassReport& report, const PupilReport& pupil) {
  Page& page = desk.page;
  const Words& words = desk.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  Rect top = inside.take(56);
  draw_emblem(page, top.cut_left(56, 12), pupil.pupil.emblem);
  text(page, top, pupil.pupil.name, {.size = large_size, .role = Role::heading});
  inside.gap = 4;
  text(page, inside, words("{0}: {1}", attendance_name(words, pupil.attendance), dates_text(words, report, pupil)));
  text(page, inside, words("Answered: {0}", pupil.answered));
  text(page, inside, words("Fluent facts: {0}", pupil.fluent_facts));
  if (pupil.recent.questions > 0) text(page, inside, recent_score_text(words, pupil));
  if (!pupil.trouble.empty())
    text(page, inside, words("Needs work on {0}", problems_text(pupil.trouble, pupil.trouble.size())));
  for (const RecurringCause& recurring : pupil.causes) {
    text(page, inside,
         words.plural("{1} ({0} time)", "{1} ({0} times)", recurring.count,
                      cause_text(words, recurring.cause, recurring.example)));
  }
  inside.y += 8;
  Flow flow(inside);
  if (button(page, flow, words("Print worksheet")))
    desk.command(Desk::Kind::put_out, static_cast<std::size_t>(Teacher::Output::worksheets));
  if (button(page, flow, words("Print report")))
    desk.command(Desk::Kind::put_out, static_cast<std::size_t>(Teacher::Output::home_reports));
}

void draw_work(const Desk& desk, Stack& stack, const ClassReport& report, const PupilReport& pupil) {
  if (pupil.answered == 0 && report.assignments.empty()) return;
  Page& page = desk.page;
  const Words& words = desk.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  inside.gap = 4;
  if (!report.assignments.empty()) heading(page, inside, words("Assignments"));
  for (std::size_t i = 0; i < report.assignments.size(); ++i) {
    if (pupil.assignments[i].completion == Completion::not_set) continue;
    text(page, inside, assignment_title(report.assignments[i]));
    desk.note(inside, result_text(words, report.assignments[i], pupil.assignments[i]));
    inside.y += 8;
  }
  bool first = true;
  for (const Week& week : pupil.weeks) {
    if (week.questions == 0) continue;
    if (std::exchange(first, false)) heading(page, inside, words("Recent weeks"));
    // Week 0 began on Monday 29 December 1969.
    const std::int64_t monday =
        (((7 * week.number) - 3) * seconds_a_day) - (report.utc_offset_minutes * std::int64_t{60});
    text(page, inside,
         words.plural("Week of {1}: {0} question, {2} right first time",
                      "Week of {1}: {0} questions, {2} right first time", week.questions,
                      date_text(words, report, monday), week.right_first_time));
  }
}

void draw_giving_back(const Desk& desk, Stack& stack) {
  Page& page = desk.page;
  const Words& words = desk.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("Give the record back"));
  text(
      page, inside,
      words("If the pupil's device was wiped, send them this file. They open Teacher there, and drop it on the page."));
  Flow flow(inside);
  if (button(page, flow, words("Save the pupil's file"))) desk.command(Desk::Kind::save_pupil_file);
}

void draw_place(const Desk& desk, Stack& stack, const Pupil& pupil) {
  Page& page = desk.page;
  const Words& words = desk.words;
  std::vector<Pupil> aliases = aliases_of(page.shared.roster, pupil.id);
  std::erase_if(aliases, [&](const Pupil& alias) { return alias.name == pupil.name; });
  if (aliases.empty() && classes(page.shared.roster).empty()) return;
  Card card(page, stack);
  Stack& inside = card.inside;
  desk.class_choice(inside, words("No class"), pupil.class_id, Desk::Kind::move_pupil);
  for (const Pupil& alias : aliases) {
    const std::string name = alias.name.empty() ? words("Guest") : alias.name;
    text(page, inside, words("Work handed in as {0} counts here.", name));
    Flow row(inside);
    if (button(page, row, words("That is someone else"), {.hint = name, .key = alias.id}))
      desk.command(Desk::Kind::separate_alias, 0, alias.id);
  }
}

}  // namespace

void draw_pupil_page(const Desk& desk, Stack& stack, const ClassReport& report, const PupilReport& pupil) {
  draw_summary(desk, stack, report, pupil);
  draw_work(desk, stack, report, pupil);
  draw_heat_map(desk, stack, report, &pupil);
  draw_giving_back(desk, stack);
  draw_place(desk, stack, pupil.pupil);
}

}  // namespace tallystick
