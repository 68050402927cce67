#include <array>

#include "core/utf8.h"
#include "screens/teacher/desk/desk_view.h"
#include "screens/teacher/desk/growth_charts.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

void draw_goal_box(DeskView& view, Stack& stack, const PupilReport* pupil) {
  const Words& words = view.words;
  const Roster& roster = view.page.shared.roster;
  const std::string id = pupil != nullptr ? pupil->pupil.id : "";
  const std::string_view typed = roster.get(goal_address(view.desk.class_id, id));
  const std::optional<int> of_class = pupil != nullptr ? weekly_goal(roster, pupil->pupil.class_id, {}) : std::nullopt;
  const std::string hint = of_class ? words("The class's goal is {0}", *of_class) : words("For example, 10");
  Stack narrow = stack;
  narrow.width = std::min(narrow.width, column::side);
  if (const auto edited = labelled_box(view.page, narrow, words("Goal: new facts a week"), typed,
                                       {.role = Role::number_box, .hint = hint, .height = target_size})
                              .edited)
    view.common = Desk::EditGoal{id, *edited};
  stack.clear(narrow);
  const bool is_bad = !trim(typed).empty() && !read_weekly_goal(typed);
  text(view.page, stack, is_bad ? words("Type the goal as a whole number from 1 to {0}.", largest_weekly_goal) : "",
       {.colour = view.page.theme.red.strong, .role = Role::status, .key = "goal fault"});
}

}  // namespace

void draw_chart(DeskView& view, Stack& stack, const WeekChart& chart, const Hue& hue, float height) {
  text(view.page, stack, chart.summary);
  const Rect rect = stack.take(height);
  paint_chart(view.page, rect, chart, hue);
  describe_picture(view.page, rect, readings_text(view.words, chart));
}

void draw_growth(DeskView& view, Stack& stack, const ClassReport& report, const PupilReport* pupil) {
  Page& page = view.page;
  const Words& words = view.words;
  const GrowthRecord& growth = pupil != nullptr ? pupil->growth : report.growth;
  {
    Card card(page, stack);
    Stack& inside = card.inside;
    inside.gap = space::s;
    heading(page, inside, pupil != nullptr ? fluent_of_plan_text(words, *pupil) : words("Facts known in the class"));
    if (const int more = pupil != nullptr ? growth.latest().fluent_facts - pupil->fluent_of_planned : 0; more > 0) {
      text(page, inside,
           words("Those are the facts in the plan. With {0} from other steps, that makes {1} in all.", more,
                 growth.latest().fluent_facts));
    }
    if (growth.weeks.empty()) {
      view.note(inside, words("The chart appears when there is some work."));
    } else {
      const auto goal = pupil != nullptr ? weekly_goal(page.shared.roster, pupil->pupil.class_id, pupil->pupil.id)
                                         : weekly_goal(page.shared.roster, view.desk.class_id, {});
      draw_chart(view, inside, facts_chart(words, report, pupil, goal), page.theme.green, picture::xl + picture::s);
      view.note(inside, starting_point_text(words));
      if (pupil == nullptr)
        view.note(inside, words("A child who joined late stands at their starting point until then. For seconds and "
                                "digits, the charts show the median of the class."));
    }
    draw_goal_box(view, inside, pupil);
  }
  if (growth.weeks.empty()) return;
  const std::vector<WeekChart> charts = other_charts(words, growth);
  const std::array hues{&page.theme.purple, &page.theme.blue, &page.theme.orange};
  const std::size_t abreast = stack.columns_of(column::side - picture::s) > 1 ? 2 : 1;
  for (std::size_t first = 0; first < charts.size(); first += abreast) {
    const Columns columns(stack, abreast > 1 && first + 1 < charts.size());
    for (std::size_t i = first; i < std::min(first + abreast, charts.size()); ++i) {
      Card card(page, i == first ? columns.left : columns.right);
      card.inside.gap = space::s;
      heading(page, card.inside, charts[i].title);
      draw_chart(view, card.inside, charts[i], *hues[i], picture::xl);
    }
  }
}

}  // namespace tallystick
