
#include "app/words/languages.h"
#include "screens/opened.h"
#include "screens/parts/lesson/step_words.h"
#include "screens/teacher/desk/group_wording.h"
#include "screens/teacher/desk/growth_charts.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/pupil/editing_view.h"
#include "ui/pictures/emblem.h"

namespace tallystick {
namespace {

void draw_summary(PupilView& view, Stack& stack, const ClassReport& report, const PupilReport& pupil) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  Rect top = inside.take(target_size);
  draw_emblem(page, top.cut_left(target_size, space::m), pupil.pupil.emblem);
  text(page, top, pupil.pupil.name, {.size = large_size, .role = Role::heading});
  inside.gap = space::xs;
  const std::string attendance = pupil.days.any() ? words("Practised on {0} of the last 7 days", pupil.days_practised())
                                                  : attendance_name(words, pupil.attendance);
  text(page, inside, words("{0} ({1})", attendance, dates_text(words, report, pupil)));
  view.note(inside, clock_text(words, report, pupil));
  const std::string need =
      need_text(words, report, small_groups(report), static_cast<std::size_t>(&pupil - report.pupils.data()));
  text(page, inside,
       words("{0}: {1}", words("Needs help"), need.empty() ? needs_help_name(words, pupil.needs_help) : need));
  if (pupil.step) text(page, inside, words("Working on: {0}", step_name(words, *pupil.step)));
}

void draw_mistakes(PupilView& view, Stack& stack, const PupilReport& pupil) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  inside.gap = space::xs;
  heading(page, inside, words("Answers and mistakes"));
  text(page, inside, words("Answered: {0}", pupil.answered));
  if (pupil.answered > pupil.overall.questions)
    view.note(inside, words("That counts every try. Questions asked: {0}.", pupil.overall.questions));

  if (pupil.recent.questions > 0) text(page, inside, recent_score_text(words, pupil));
  if (!pupil.trouble.empty())
    text(page, inside, words("Needs work on {0}", problems_text(pupil.trouble, pupil.trouble.size())));
  for (const RecurringCause& recurring : pupil.causes) {
    text(page, inside,
         words.plural("{1} ({0} time)", "{1} ({0} times)", recurring.count,
                      cause_text(words, recurring.cause, recurring.example)));
  }
  for (const RecurringMisconception& recurring : pupil.misconceptions)
    text(page, inside,
         words.plural("{1} ({0} time)", "{1} ({0} times)", recurring.count(), misconception_text(words, recurring)));
  if (pupil.needs_help == NeedsHelp::no && !pupil.trouble.empty())
    view.note(inside, words("Mistakes are usual while facts are new, and the daily practice comes back to these. "
                            "“Needs help” appears when many of a child's older facts are still missed on later days."));
  inside.y += space::s;
  Flow flow(inside);
  if (button(page, flow, words("Print worksheet")))
    view.common = Desk::Export{Desk::Output::worksheets, pupil.pupil.id};

  if (button(page, flow, words("Own plan and link")))
    view.common = Desk::OpenPage{desk_route::class_link, pupil.pupil.id};
}

void draw_report_card(PupilView& view, Stack& stack, const Pupil& pupil) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  heading(page, card.inside, words("A report for the family"));
  const std::vector<Language> all = languages();
  std::vector<std::string> names;
  for (const Language& language : all) names.emplace_back(language.name);
  const std::string code = report_language(pupil, page.shared);
  if (const auto chosen = choice(page, card.inside, words("Language of the report"), names,
                                 std::ranges::find(all, code, &Language::code) - all.begin()))
    view.action = PupilPage::ChooseReportLanguage{std::string(all[*chosen].code)};
  Flow flow(card.inside);
  if (button(page, flow, words("Print report"), {.look = Look::soft}))
    view.common = Desk::Export{Desk::Output::home_reports, pupil.id};
}

void draw_recent_weeks(PupilView& view, Stack& stack, const PupilReport& pupil) {
  constexpr std::size_t most_shown = 6;
  const Words& words = view.words;
  std::vector<GrowthWeek> weeks = pupil.growth.weeks;
  std::erase_if(weeks, [](const GrowthWeek& week) { return week.questions == 0; });
  if (!weeks.empty()) heading(view.page, stack, words("Recent weeks"));
  for (const GrowthWeek& week : std::span(weeks).last(std::min(weeks.size(), most_shown))) {
    text(view.page, stack,
         words.plural("Week of {1}: {0} question, {2} right first time",
                      "Week of {1}: {0} questions, {2} right first time", week.questions, week_name(words, week.number),
                      week.right_first_time));
  }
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
  if (!pupil.skills.empty()) heading(page, inside, words("Skills"));
  for (const SkillStanding& standing : pupil.skills) {
    if (standing.questions > 0) text(page, inside, skill_standing_text(words, standing));
  }
  if (!pupil.skills.empty()) inside.y += space::s;
  draw_recent_weeks(view, inside, pupil);
}

void draw_giving_back(PupilView& view, Stack& stack) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  Stack& inside = card.inside;
  heading(page, inside, words("Give the record back"));
  text(page, inside,
       words("If the pupil's device was wiped, save this file and send it to them. On their device, they press "
             "“Teacher” and drop the file on the page."));
  Flow flow(inside);
  if (button(page, flow, words("Save the pupil's file"))) view.action = PupilPage::SaveFile{};
}

}  // namespace

template <>
void View<PupilPage>::draw(Page& page, Stack& body, const PupilPage& screen, std::optional<PupilPage::Action>& action) {
  PupilView view(page, screen, action);
  draw_page_top(view, body);
  const ClassReport* report = report_or_progress(view, body);
  if (report == nullptr) return;
  const auto pupil = std::ranges::find(report->pupils, screen.id, [](const PupilReport& one) { return one.pupil.id; });
  if (pupil == report->pupils.end()) {
    Card card(page, body);
    text(page, card.inside, view.words("There is no such pupil on this device. They may have been removed."));
    return;
  }
  if (screen.question != PupilPage::Question::none) {
    draw_question(view, body, pupil->pupil);
    return;
  }
  const Columns columns(body, body.room() == Width::laptop, {.right = column::side});
  draw_summary(view, columns.left, *report, *pupil);
  draw_growth(view, columns.left, *report, &*pupil);
  draw_mistakes(view, columns.left, *pupil);
  draw_work(view, columns.left, *report, *pupil);
  draw_heat_map(view, columns.left, *report, &*pupil);
  draw_report_card(view, columns.right, pupil->pupil);
  draw_name_and_class(view, columns.right, pupil->pupil);
  draw_days_of_work(view, columns.right, *report);
  draw_giving_back(view, columns.right);
}

template ScreenKind kind_of<PupilPage>();

}  // namespace tallystick
