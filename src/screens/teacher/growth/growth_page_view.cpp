#include <ranges>

#include "screens/opened.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/growth_charts.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/growth/class_skills_view.h"
#include "screens/teacher/growth/growth_page.h"

namespace tallystick {
namespace {

void draw_earlier_weeks(DeskView& view, Stack& stack, const ClassReport& report) {
  constexpr std::size_t most_shown = 52;
  std::vector<std::int64_t> weeks;
  for (const GrowthWeek& week : report.growth.weeks | std::views::reverse | std::views::drop(1)) {
    if (weeks.size() < most_shown && report.was_school_week(week.number)) weeks.push_back(week.number);
  }
  if (weeks.empty()) return;
  Card card(view.page, stack);
  heading(view.page, card.inside, view.words("Earlier weeks"));
  view.note(card.inside, view.words("Press a Monday to see Friday's page for that week."));
  Flow flow(card.inside);
  for (const std::int64_t week : weeks) {
    if (button(view.page, flow, week_name(view.words, week))) view.common = Desk::ShowWeek{week};
  }
}

void draw_causes(DeskView& view, Stack& stack, const ClassReport& report) {
  const std::vector<CommonCause> causes = report.common_causes();
  const std::vector<CommonMisconception> misconceptions = report.common_misconceptions();
  if (causes.empty() && misconceptions.empty()) return;
  Card card(view.page, stack);
  heading(view.page, card.inside, view.words("Common mistakes"));
  const auto draw_one = [&](const std::string& mistake, const std::vector<std::size_t>& pupils) {
    text(view.page, card.inside, mistake);
    card.inside.keep_close(0);
    view.note(card.inside, names_text(view.words, report, pupils));
  };
  for (const CommonMisconception& common : misconceptions)
    draw_one(misconception_text(view.words, common.example), common.pupils);
  for (const CommonCause& common : causes)
    draw_one(cause_text(view.words, common.cause, common.example), common.pupils);
}

}  // namespace

template <>
void View<GrowthPage>::draw(Page& page, Stack& body, const GrowthPage& screen,
                            std::optional<GrowthPage::Action>& action) {
  PageView<GrowthPage> view(page, screen, action);
  draw_page_top(view, body);
  const ClassReport* report = report_or_progress(view, body);
  if (report == nullptr) return;
  const Columns columns(body, body.room() == Width::laptop, {.right = column::side});
  draw_growth(view, columns.left, *report, nullptr);
  draw_heat_map(view, columns.left, *report, nullptr);
  draw_class_skills(view, columns.left, *report);
  draw_earlier_weeks(view, columns.right, *report);
  draw_causes(view, columns.right, *report);
}

template ScreenKind kind_of<GrowthPage>();

}  // namespace tallystick
