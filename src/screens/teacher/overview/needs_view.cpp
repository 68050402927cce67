#include <algorithm>

#include "screens/teacher/desk/group_wording.h"
#include "screens/teacher/desk/wording.h"
#include "screens/teacher/overview/overview_view.h"
#include "ui/pictures/emblem.h"

namespace tallystick {
namespace {

void draw_group(OverviewView& view, Stack& stack, const ClassReport& report, const SmallGroup& group,
                std::size_t number) {
  constexpr std::size_t most_named = 12;
  Page& page = view.page;
  Stack lines = Stack::in(stack.top(), 0);
  draw_group_title(view, lines, group, number);
  Rect indented = lines.top();
  indented.cut_left(lines.room() > Width::phone ? picture::mark + space::s : 0);
  lines = Stack::in(indented, 0);
  view.note(lines, evidence_text(view.words, report, group));
  Flow flow(lines, 0);
  for (const SmallGroup::Member& member : std::span(group.members).first(std::min(group.members.size(), most_named))) {
    const Pupil& pupil = report.pupils[member.position].pupil;
    const float width = picture::icon + space::s + std::max(page.typeface.width(pupil.name, body_size), target_size);
    Rect place = flow.take(width + space::xl, target_size);
    draw_emblem(page, Rect::around(place.cut_left(picture::icon, space::s).centre(), picture::icon, picture::icon),
                pupil.emblem);
    view.page_link(place, pupil.name, {desk_route::pupil, pupil.id});
  }
  if (group.members.size() > most_named)
    view.note(lines, view.words("and {0} more", group.members.size() - most_named));
  stack.clear(lines);
}

// Those with no work at all, or in a group, are named already.
void draw_undecided(OverviewView& view, Stack& stack, const ClassReport& report,
                    const std::vector<std::size_t>& numbers) {
  std::vector<std::size_t> undecided;
  for (std::size_t i = 0; i < report.pupils.size(); ++i) {
    if (report.pupils[i].needs_help == NeedsHelp::too_little_to_say && report.pupils[i].days.any() && numbers[i] == 0)
      undecided.push_back(i);
  }
  if (undecided.empty()) return;
  view.note(stack, view.words("These pupils have done too little work to tell: {0}",
                              names_text(view.words, report, undecided)));
}

std::string no_needs_text(const OverviewView& view, const ClassReport& report) {
  const Words& words = view.words;
  if (!report.growth.weeks.empty()) return words("The work that has come in does not show that anyone needs help.");
  if (view.desk.relay_job.sync_of(view.desk.class_id) != nullptr)
    return words("No work has come in yet. Work arrives automatically as the children practise.");
  return words("No work has come in yet. When the children have handed in, drop their files or codes on this page.");
}

}  // namespace

void draw_needs(OverviewView& view, Stack& stack, const ClassReport& report) {
  constexpr std::size_t most_at_first = 5;
  const Words& words = view.words;
  const std::vector<SmallGroup> groups = small_groups(report);
  const std::vector<std::size_t> numbers = group_numbers(report, groups);
  std::vector<std::size_t> others = report.needing_help();
  std::erase_if(others, [&](std::size_t position) { return numbers[position] > 0; });
  const std::string title = words("Who needs help");
  const Group region(view.page, Role::group, title, stack);
  Card card(view.page, stack);
  Stack& inside = card.inside;
  inside.gap = space::s;
  heading(view.page, inside, title);
  if (groups.empty() && others.empty()) text(view.page, inside, no_needs_text(view, report));
  if (!groups.empty()) view.note(inside, words("Press a group for its five-minute lesson, or a name for that child."));
  for (std::size_t number = 1; number <= groups.size(); ++number)
    draw_group(view, inside, report, groups[number - 1], number);
  const bool all = view.screen.shows_all_needs;
  for (std::size_t i = 0; i < others.size() && (all || i < most_at_first); ++i) {
    Stack lines = view.pupil_row(inside, report.pupils[others[i]].pupil);
    text(view.page, lines, need_text(words, report, groups, others[i]));
    inside.clear(lines);
  }
  draw_undecided(view, inside, report, numbers);
  Flow flow(inside);
  if (others.size() > most_at_first &&
      button(view.page, flow, all ? words("Show fewer") : words("Show all {0}", others.size()), {.key = "needs"}))
    view.action = Overview::SwitchAllNeeds{};
}

}  // namespace tallystick
