#include <algorithm>

#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/wording.h"

namespace tallystick {
namespace {

void draw_need(const Desk& desk, Stack& stack, const PupilReport& pupil) {
  const bool beside = stack.width >= 600;
  Rect area = stack.top();
  const Rect name = beside ? area.cut_left(220, 12) : area;
  desk.pupil_link({name.x, name.y, name.width, target_size}, pupil.pupil);
  Stack lines = Stack::in(area.moved(0, beside ? 10 : target_size), 0);
  if (!pupil.trouble.empty()) text(desk.page, lines, desk.words("Needs work on {0}", problems_text(pupil.trouble, 5)));
  if (!pupil.causes.empty())
    text(desk.page, lines, cause_text(desk.words, pupil.causes[0].cause, pupil.causes[0].example));
  if (pupil.recent.questions > 0) desk.note(lines, recent_score_text(desk.words, pupil));
  stack.take(target_size);
  stack.clear(lines);
}

void draw_needs(const Desk& desk, Stack& stack, const ClassReport& report) {
  constexpr std::size_t most_at_first = 5;
  const Words& words = desk.words;
  const std::vector<std::size_t> needing = report.needing_help();
  Card card(desk.page, stack);
  heading(desk.page, card.inside, words("Who needs help"));
  if (needing.empty()) {
    const bool has_work = std::any_of(report.pupils.begin(), report.pupils.end(),
                                      [](const PupilReport& pupil) { return pupil.answered > 0; });
    text(
        desk.page, card.inside,
        has_work
            ? words("Nobody, from the work that has come in.")
            : words(
                  "No work has come in yet. Make a new assignment, then drop the pupils' hand-in files on this page."));
  }
  card.inside.gap = 6;
  const bool all = desk.screen.shows_all_needs;
  for (std::size_t i = 0; i < needing.size() && (all || i < most_at_first); ++i)
    draw_need(desk, card.inside, report.pupils[needing[i]]);
  Flow flow(card.inside);
  if (needing.size() > most_at_first &&
      button(desk.page, flow, all ? words("Show fewer") : words("Show all {0}", needing.size()), {.key = "needs"})) {
    desk.command(Desk::Kind::show_all_needs);
  }
}

std::string names_text(const Words& words, const ClassReport& report, const std::vector<std::size_t>& positions) {
  constexpr std::size_t most_named = 40;
  std::string names;
  for (std::size_t i = 0; i < std::min(most_named, positions.size()); ++i)
    append_item(names, report.pupils[positions[i]].pupil.name);
  if (positions.size() > most_named) append_item(names, words("and {0} more", positions.size() - most_named));
  return names;
}

// Pupils with the same dates share a line.
void draw_absent(const Desk& desk, Stack& stack, const ClassReport& report, Attendance attendance) {
  std::vector<std::string> dates;
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t position = 0; position < report.pupils.size(); ++position) {
    if (report.pupils[position].attendance != attendance) continue;
    std::string when = dates_text(desk.words, report, report.pupils[position]);
    const auto group = static_cast<std::size_t>(std::find(dates.begin(), dates.end(), when) - dates.begin());
    if (group == dates.size()) {
      dates.push_back(std::move(when));
      groups.emplace_back();
    }
    groups[group].push_back(position);
  }
  if (groups.empty()) return;
  const std::string name = attendance_name(desk.words, attendance);
  const Group region(desk.page, Role::group, name, stack);
  Stack lines = Stack::in(stack.top(), 2);
  text(desk.page, lines, name,
       {.colour = (attendance == Attendance::not_practised ? desk.page.theme.red : desk.page.theme.purple).strong});
  for (std::size_t group = 0; group < groups.size(); ++group) {
    // TRANSLATORS: Pupils' names, then something about them.
    text(desk.page, lines, desk.words("{0}: {1}", names_text(desk.words, report, groups[group]), dates[group]));
  }
  stack.clear(lines);
}

void draw_attendance(const Desk& desk, Stack& stack, const ClassReport& report) {
  const auto practised = std::count_if(report.pupils.begin(), report.pupils.end(), [](const PupilReport& pupil) {
    return pupil.attendance == Attendance::practised;
  });
  Card card(desk.page, stack);
  heading(desk.page, card.inside, desk.words("The last 7 days"));
  // TRANSLATORS: These count pupils.
  text(desk.page, card.inside, desk.words("Practised: {0} of {1}", practised, report.pupils.size()));
  draw_absent(desk, card.inside, report, Attendance::not_practised);
  draw_absent(desk, card.inside, report, Attendance::not_handed_in);
}

void draw_causes(const Desk& desk, Stack& stack, const ClassReport& report) {
  const std::vector<CommonCause> causes = report.common_causes();
  if (causes.empty()) return;
  Card card(desk.page, stack);
  heading(desk.page, card.inside, desk.words("Common mistakes"));
  for (const CommonCause& common : causes) {
    text(desk.page, card.inside, cause_text(desk.words, common.cause, common.example));
    card.inside.y -= card.inside.gap;
    desk.note(card.inside, names_text(desk.words, report, common.pupils));
  }
}

void draw_first_steps(const Desk& desk, Stack& stack) {
  const Words& words = desk.words;
  Card card(desk.page, stack, {.hue = &desk.page.theme.blue});
  heading(desk.page, card.inside, words("Three steps, and no accounts"));
  int step = 0;
  for (const char* english :
       {translatable("Paste your class list, or drop the CSV file that you already have."),
        translatable("Make a new assignment, and post its link on your classroom site."),
        translatable(
            "Each pupil presses Hand in and sends you the file. Drop all the files here to see who needs help.")}) {
    Rect area = card.inside.top();
    const Rect badge{area.cut_left(34, 12).x, area.y, 34, 34};
    desk.page.paint.disc(badge.centre(), 17, desk.page.theme.blue.strong);
    desk.page.paint.text(badge, std::to_string(++step), body_size, desk.page.theme.on_strong);
    Stack lines = Stack::in(area.moved(0, 4));
    text(desk.page, lines, words(english));
    card.inside.take(34);
    card.inside.clear(lines);
  }
}

}  // namespace

void draw_report(const Desk& desk, Stack& stack, const ClassReport& report) {
  if (report.pupils.empty()) {
    draw_first_steps(desk, stack);
    draw_assignment_list(desk, stack, report);
    return;
  }
  draw_needs(desk, stack, report);
  draw_attendance(desk, stack, report);
  draw_assignment_list(desk, stack, report);
  draw_pupil_table(desk, stack, report);
  draw_heat_map(desk, stack, report, nullptr);
  draw_causes(desk, stack, report);
}

}  // namespace tallystick
