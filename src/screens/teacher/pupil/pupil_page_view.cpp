#include <utility>

#include "screens/opened.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/pupil/pupil_page.h"
#include "ui/pictures/emblem.h"

namespace tallystick {
namespace {

using PupilView = PageView<PupilPage>;

void draw_summary(PupilView& view, Stack& stack, const ClassReport& report, const PupilReport& pupil) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  Rect top = inside.take(picture::s);
  draw_emblem(page, top.cut_left(picture::s, space::m), pupil.pupil.emblem);
  text(page, top, pupil.pupil.name, {.size = large_size, .role = Role::heading});
  inside.gap = space::xs;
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
  inside.y += space::s;
  Flow flow(inside);
  if (button(page, flow, words("Print worksheet")))
    view.common = Desk::PutOut{Desk::Output::worksheets, pupil.pupil.id};
  if (button(page, flow, words("Print report"))) view.common = Desk::PutOut{Desk::Output::home_reports, pupil.pupil.id};
}

void draw_work(PupilView& view, Stack& stack, const ClassReport& report, const PupilReport& pupil) {
  if (pupil.answered == 0 && report.assignments.empty()) return;
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  inside.gap = space::xs;
  if (!report.assignments.empty()) heading(page, inside, words("Assignments"));
  for (std::size_t i = 0; i < report.assignments.size(); ++i) {
    if (pupil.assignments[i].completion == Completion::not_set) continue;
    text(page, inside, assignment_title(report.assignments[i]));
    view.note(inside, result_text(words, report.assignments[i], pupil.assignments[i]));
    inside.y += space::s;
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

void draw_giving_back(PupilView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("Give the record back"));
  text(
      page, inside,
      words("If the pupil's device was wiped, send them this file. They open Teacher there, and drop it on the page."));
  Flow flow(inside);
  if (button(page, flow, words("Save the pupil's file"))) view.action = PupilPage::SaveFile{};
}

void draw_place(PupilView& view, Stack& stack, const Pupil& pupil) {
  Page& page = view.page;
  const Words& words = view.words;
  std::vector<Pupil> aliases = aliases_of(page.shared.roster, pupil.id);
  std::erase_if(aliases, [&](const Pupil& alias) { return alias.name == pupil.name; });
  if (aliases.empty() && classes(page.shared.roster).empty()) return;
  Card card(page, stack);
  Stack& inside = card.inside;
  if (const auto chosen = view.class_choice(inside, words("No class"), pupil.class_id))
    view.action = PupilPage::MoveToClass{*chosen};
  for (const Pupil& alias : aliases) {
    const std::string name = alias.name.empty() ? words("Guest") : alias.name;
    text(page, inside, words("Work handed in as {0} counts here.", name));
    Flow row(inside);
    if (button(page, row, words("That is someone else"), {.hint = name, .key = alias.id}))
      view.action = PupilPage::SeparateAlias{alias.id};
  }
}

}  // namespace

template <>
void View<PupilPage>::draw(Page& page, Stack& body, const PupilPage& screen, std::optional<PupilPage::Action>& action) {
  PupilView view(page, screen, action);
  body.narrow(column::text);
  draw_page_top(view, body);
  const ClassReport* report = report_or_progress(view, body);
  if (report == nullptr) return;
  const auto pupil = std::ranges::find(report->pupils, screen.id, [](const PupilReport& one) { return one.pupil.id; });
  if (pupil == report->pupils.end()) {
    Card card(page, body);
    text(page, card.inside, view.words("There is no such pupil on this device. They may have been removed."));
    return;
  }
  draw_summary(view, body, *report, *pupil);
  draw_work(view, body, *report, *pupil);
  draw_heat_map(view, body, *report, &*pupil);
  draw_giving_back(view, body);
  draw_place(view, body, pupil->pupil);
}

template ScreenKind kind_of<PupilPage>();

}  // namespace tallystick
