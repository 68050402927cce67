#include "screens/teacher/friday/friday_view.h"

#include <algorithm>

#include "screens/opened.h"
#include "screens/teacher/desk/group_wording.h"
#include "screens/teacher/desk/wording.h"
#include "ui/paint/sketch.h"

namespace tallystick {
namespace {

void draw_toolbar(FridayView& view, Stack& stack, const ClassReport* report) {
  Page& page = view.page;
  const Words& words = view.words;
  Flow flow(stack);
  if (button(page, flow, words("Back to the class"), {.icon = icon::back}))
    view.common = Desk::OpenPage{desk_route::overview};
  const std::optional<std::int64_t> shown = view.desk.earlier_week;
  const bool is_later = view.desk.turned_to_later_week;
  if (button(page, flow, words("Print this page"), {.look = Look::primary, .attention_count = shown ? 0 : 1}))
    view.common = Desk::Export{Desk::Output::friday};

  const auto add_words = [&](const std::string& content, const TextStyle& style) {
    const float width = std::min(page.typeface.width(content, style.size) + space::l, flow.width());
    const float height = std::max(target_size, text_height(page, content, style.size, width - space::s));
    Rect place = flow.take(width, height);
    place.cut_left(space::s);
    text(page, place, content, style);
  };
  add_words(words("Friday's page"), {.size = large_size, .role = Role::heading});
  if (const std::string& class_id = view.desk.class_id; !class_id.empty())
    add_words(std::string(class_title(page.shared.roster, class_id)), {});
  const std::int64_t week = shown.value_or(page.shared.now.week());
  if (button(page, flow.take(target_size, target_size), words("Earlier week"),
             {.icon = icon::back, .label = "", .attention_count = shown && !is_later ? 1 : 0}))
    view.common = Desk::ShowWeek{week - 1};
  if (shown && button(page, flow.take(target_size, target_size), words("Later week"),
                      {.icon = icon::forward, .label = "", .attention_count = is_later ? 1 : 0}))
    view.common = Desk::ShowWeek{week + 1 < page.shared.now.week() ? std::optional(week + 1) : std::nullopt};
  if (report != nullptr) add_words(week_text(words, *report), {.colour = page.theme.soft_ink});
}

void draw_groups(FridayView& view, Stack& stack, const ClassReport& report, const std::vector<SmallGroup>& groups) {
  Page& page = view.page;
  const Words& words = view.words;
  const Group region(page, Role::group, words("Small groups"), stack);
  Card card(page, stack);
  // A link's target is taller than its words.
  Stack lines = Stack::in(card.inside.top().moved(0, groups.empty() ? 0 : -space::s), 0);
  if (groups.empty()) {
    const bool has_work = std::ranges::any_of(report.pupils, [](const PupilReport& one) { return one.days.any(); });
    text(page, lines,
         has_work
             ? words("There are no groups this week. The work that has come in does not show that anyone needs help.")
             : words("No work has come in for these 7 days. Drop the children's hand-in files on this page."));
  }
  const std::vector<std::string> names = brief_names(words, report);
  for (std::size_t number = 1; number <= groups.size(); ++number) {
    const SmallGroup& group = groups[number - 1];
    draw_group_title(view, lines, group, number);
    text(page, lines, members_text(words, names, group));
    view.note(lines, evidence_summary(words, group));
  }
  card.inside.clear(lines);
}

}  // namespace

template <>
void View<FridayPage>::draw(Page& page, Stack& body, const FridayPage& screen,
                            std::optional<FridayPage::Action>& action) {
  FridayView view(page, screen, action);
  const std::optional<ClassReport>& ready = view.desk.report();
  const std::vector<SmallGroup> groups = ready ? small_groups(*ready) : std::vector<SmallGroup>();
  for (std::size_t number = 1; ready && number <= groups.size(); ++number) {
    if (screen.group == std::to_string(number)) return draw_group(view, body, *ready, groups, number);
  }
  body.gap = space::s;
  draw_toolbar(view, body, ready ? &*ready : nullptr);
  if (const ClassReport* report = report_or_progress(view, body)) {
    if (!screen.group.empty()) view.note(body, view.words("There is no such group this week."));
    const Columns columns(body, body.room() == Width::laptop, {.left = column::side + target_size});
    draw_groups(view, columns.left, *report, groups);
    if (!report->pupils.empty()) draw_week(view, columns.right, *report, groups);
    if (const std::vector<std::string> news = news_lines(view.words, *report, groups); !news.empty()) {
      Card card(page, columns.right);
      card.inside.gap = space::hair;
      for (const std::string& line : news) text(page, card.inside, line);
    }
  }
  // It is of the drop, and has been read on the page before. At the top it would push the class off the screen.
  draw_outcome(view, body);
}

template ScreenKind kind_of<FridayPage>();

}  // namespace tallystick
