#include "classroom/reports/home_report.h"
#include "learning/path/path.h"
#include "screens/opened.h"
#include "screens/parts/keeping_view.h"
#include "screens/parts/lesson/step_words.h"
#include "screens/parts/session/week_view.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/growth_charts.h"
#include "screens/teacher/family/family_page.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/emblem.h"

namespace tallystick {
namespace {

using FamilyView = PageView<FamilyPage>;

constexpr std::size_t children_a_page = 6;

void draw_this_week(FamilyView& view, Stack& stack, const PupilReport& child) {
  Page& page = view.page;
  const Words& words = view.words;
  const GrowthWeek week = child.growth.latest();
  draw_days(page, stack, week.days, child.planned_days);
  if (week.questions > 0) {
    text(page, stack,
         words.plural("{1} of {0} question was right first time.", "{1} of {0} questions were right first time.",
                      week.questions, week.right_first_time));
  }
  const HomeReport home = home_report(child);
  if (home.next_fact) text(page, stack, words("Working on: {0}", step_name(words, step_of(*home.next_fact))));
  if (home.next_skill != nullptr) text(page, stack, words("Working on: {0}", words(home.next_skill->name)));
}

void draw_child(FamilyView& view, Stack& stack, const ClassReport& report, const PupilReport& child) {
  Page& page = view.page;
  const Words& words = view.words;
  const Pupil& pupil = child.pupil;
  const Group group(page, Role::group, pupil.name, stack, pupil.id);
  Card card(page, stack);
  Stack& inside = card.inside;
  inside.gap = space::s;
  Rect top = inside.take(target_size);
  draw_emblem(page, top.cut_left(target_size, space::m), pupil.emblem);
  text(page, top, pupil.name, {.size = large_size, .role = Role::heading});
  const bool has_begun = !child.growth.weeks.empty();
  Flow flow(inside);
  if (button(page, flow, words("Practise as {0}", pupil.name),
             {.look = Look::primary, .hue = &page.theme.green, .icon = icon::play}))
    view.action = FamilyPage::Practise{pupil.id};
  if (!has_begun) {
    view.note(inside, words("The first practice asks your child's age, and finds the right level by itself."));
    return;
  }
  if (button(page, flow, words("Print report"), {.hint = pupil.name}))
    view.common = Desk::Export{Desk::Output::home_reports, pupil.id};
  draw_this_week(view, inside, child);
  draw_chart(view, inside, facts_chart(words, report, &child, std::nullopt), page.theme.green, picture::xl);
}

void draw_children(FamilyView& view, Stack& stack, const ClassReport& report) {
  const Slice slice = Slice::of(report.pupils.size(), children_a_page, view.screen.list_page);
  const std::size_t abreast = stack.columns_of(column::side) > 1 ? 2 : 1;
  for (std::size_t first = slice.first; first < slice.end; first += abreast) {
    const Columns columns(stack, abreast > 1);
    for (std::size_t i = first; i < std::min(first + abreast, slice.end); ++i)
      draw_child(view, i == first ? columns.left : columns.right, report, report.pupils[i]);
  }
  if (const auto turn = pager(view.page, stack, slice)) view.action = FamilyPage::TurnTo{*turn};
}

void draw_adding(FamilyView& view, Stack& stack, bool is_first) {
  Page& page = view.page;
  const Words& words = view.words;
  Card card(page, stack);
  heading(page, card.inside, is_first ? words("Add your children") : words("Add another child"));
  if (is_first) {
    text(page, card.inside,
         words("Each child practises for five minutes a day, at their own level, and this page shows you their week. "
               "There is no account, and their work stays on this device."));
  }
  const BoxInput input = labelled_box(page, card.inside, words("Child's name"), view.screen.name);
  if (input.edited) view.action = FamilyPage::EditName{*input.edited};
  Flow flow(card.inside);
  if (button(page, flow, words("Add child"), {.look = is_first ? Look::primary : Look::plain}) || input.submitted)
    view.action = FamilyPage::AddChild{};
  feedback_line(page, card.inside, view.screen.feedback, {.key = "feedback"});
}

void draw_moving(FamilyView& view, Stack& stack, bool has_children) {
  const Words& words = view.words;
  Card card(view.page, stack);
  heading(view.page, card.inside, words("Carry on on another device"));
  text(view.page, card.inside,
       words("Save a backup on the device that has the work, and send yourself the file. Then restore it on this page "
             "of the other device. Work from both devices is kept."));
  Flow flow(card.inside);
  if (has_children && button(view.page, flow, words("Save backup"))) view.common = Desk::SaveBackup{};
  file_button(view.page, flow, words("Restore backup"), {.key = restoring_source});
}

}  // namespace

template <>
void View<FamilyPage>::draw(Page& page, Stack& body, const FamilyPage& screen,
                            std::optional<FamilyPage::Action>& action) {
  FamilyView view(page, screen, action);
  const bool has_children = count_pupils(page.shared.roster) > 0;
  draw_outcome(view, body);
  if (const auto& asked = view.desk.import_job.question; asked && !view.desk.import_job.running())
    draw_file_question(view, body, *asked);
  {
    const Group group(page, Role::group, view.words("Your children"), body);
    if (const ClassReport* report = report_or_progress(view, body)) draw_children(view, body, *report);
  }
  draw_erasing_warning(page, body);
  const Columns columns(body, body.columns_of(column::side) > 1);
  draw_adding(view, columns.left, !has_children);
  draw_moving(view, columns.right, has_children);
}

template ScreenKind kind_of<FamilyPage>();

}  // namespace tallystick
