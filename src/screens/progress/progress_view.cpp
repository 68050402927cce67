#include <algorithm>
#include <array>

#include <numeric>
#include "screens/opened.h"
#include "screens/parts/handing_in_view.h"
#include "screens/parts/rank_view.h"
#include "screens/progress/tab_views.h"
#include "ui/pictures/pictures.h"
#include "ui/pictures/stars.h"
#include "ui/scenes/trail.h"
#include "ui/scenes/yard.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

void draw_totals(Page& page, Stack& stack, const Progress& screen, const Belongings& belongings) {
  const Words& words = page.words;
  const Reward reward = screen.mastery.reward();
  Card card(page, stack);
  Stack& inside = card.inside;
  inside.gap = space::s;
  const int left = belongings.stars_left(reward.stars);
  text(page, inside,
       left != reward.stars ? words.plural("{0} star earned", "{0} stars earned", reward.stars)
                            : words.plural("{0} star", "{0} stars", reward.stars),
       {.size = large_size, .colour = page.theme.gold.strong, .role = Role::heading});
  inside.keep_close(0);
  text(page, inside, words("Answered: {0}", screen.mastery.answered()));
  draw_way_to_star(page, inside, reward);
  link_button(page, inside.take_middle(column::side, target_size), words("Shop: {0}", left),
              page.shared.link_to("shop"), {.look = Look::soft, .hue = &page.theme.gold, .art = Art::star});
  draw_handing_in(page, inside, Urge::quiet);
}

void draw_ranks(Page& page, Stack& stack, const Progress& screen) {
  Card card(page, stack);
  const Group group(page, Role::group, page.words("My ranks"), card.inside);
  draw_rank(page, card.inside, screen.speed);
  draw_rank(page, card.inside, screen.skills);
}

void draw_tabs(Page& page, Stack& stack, Progress::Tab chosen, ProgressAction& action) {
  const std::array names{page.words(page.world.home), page.words("My facts"), page.words("My travels")};
  const std::array pictures{page.world.art, Art::bar_chart, Art::compass};
  const int count = page.world.kind == World::Kind::calm ? 2 : 3;
  const Rect row = stack.take(control_size);
  const Group group(page, Role::radio_group, page.words("What to show"), row);
  for (int i = 0; i < count; ++i) {
    const auto tab = static_cast<Progress::Tab>(i);
    ButtonStyle style{.look = tab == chosen ? Look::primary : Look::plain,
                      .hue = &page.theme.blue,
                      .flags = tab == chosen ? Node::chosen : 0U};
    if (stack.room() >= Width::tablet) style.art = pictures[static_cast<std::size_t>(i)];
    if (control(page, Role::radio, row.column(i, count, space::xs), names[static_cast<std::size_t>(i)], style))
      action = tab;
  }
}

void draw_world_tab(Page& page, Stack& stack, const Progress& screen, const Belongings& belongings,
                    ProgressAction& action) {
  companion_says(page, stack, screen.summary(page.shared), {.side = page.viewport.pick(control_size, picture::s)});
  const auto is_placed = [](const Item* item) { return item->is_for_garden(); };
  // In the calm world, each bed's own sign shows its medal.
  if (!page.world.hill.empty() || std::ranges::any_of(belongings.items, is_placed)) {
    const Rect yard = stack.take(picture::l + control_size);
    draw_yard(page, yard, screen.garden, belongings.items);
    describe_picture(page, yard, yard_text(page, screen.garden, belongings.items));
  }
  draw_beds(page, stack, screen, action);
  draw_orchard(page, stack, screen, action);
}

// Each thing that was found in that week, once.
std::vector<Art> finds_of_week(const World& world, std::span<const int> days_by_week, int week) {
  const int days_before = std::accumulate(days_by_week.begin(), days_by_week.begin() + week, 0);
  std::vector<Art> finds;
  for (int day = 0; day < days_by_week[static_cast<std::size_t>(week)]; ++day) {
    for (int leg = 1; leg <= legs_a_journey; ++leg) {
      const Art find = find_of(world, {week, days_before + day, day}, leg);
      if (std::ranges::find(finds, find) == finds.end()) finds.push_back(find);
    }
  }
  return finds;
}

void draw_postcard(Page& page, Stack& stack, std::span<const int> days_by_week, int week) {
  const Visit visit = Visit::of(page.world, week);
  const bool is_next = week == std::ssize(days_by_week);
  paint_place(page, stack.take(picture::m), visit);
  const std::string name = visit.name(page.words);
  text(page, stack, is_next ? page.words("Coming next: {0}", name) : name,
       {.colour = is_next ? page.theme.blue.strong : page.theme.ink, .align = Align::centre});
  if (visit.place->fact != nullptr)
    text(page, stack, page.words(visit.place->fact), {.colour = page.theme.soft_ink, .align = Align::centre});
  if (is_next) return;
  const std::vector<Art> finds = finds_of_week(page.world, days_by_week, week);
  if (finds.empty()) return;
  Flow shelf(stack, space::hair);
  Rect all = stack.top();
  for (const Art find : finds) {
    const Rect place = shelf.take(picture::icon + space::xs, picture::icon + space::xs);
    all = all.joined(place);
    page.paint.disc(place.centre(), place.width / 2, light_theme().gold.tint);
    page.paint.picture(place.inset(space::xs), find);
  }
  describe_picture(page, all, page.words.plural("{0} find", "{0} finds", static_cast<int>(finds.size())));
}

// A postcard from each week, the latest first, after a glimpse of the next.
void draw_places_tab(Page& page, Stack& stack, std::span<const int> days_by_week) {
  Card card(page, stack);
  const int columns = card.inside.columns_of(column::name);
  const auto next = static_cast<int>(days_by_week.size());
  Rect row;
  for (int place = 0; place <= std::min(next, 2 * places_a_world); ++place) {
    if (place % columns == 0) row = card.inside.top();
    Stack postcard = Stack::in(row.column(place % columns, columns, space::xl), space::xs);
    draw_postcard(page, postcard, days_by_week, next - place);
    card.inside.clear(postcard);
  }
}

}  // namespace

template <>
void View<Progress>::draw(Page& page, Stack& body, const Progress& screen, ProgressAction& action) {
  if (!screen.is_loaded()) return;
  if (screen.plant && screen.lesson) {
    page.part = 1;
    return draw_close_up(page, body, *screen.plant, *screen.lesson, action);
  }
  const Belongings belongings = Belongings::of(page.shared.roster, page.shared.pupil);
  const Columns columns(body, body.room() == Width::laptop, {.left = column::side - space::xl});
  draw_totals(page, columns.left, screen, belongings);
  draw_ranks(page, columns.left, screen);
  const bool has_no_places = screen.tab == Progress::Tab::places && page.world.kind == World::Kind::calm;
  const Progress::Tab tab = has_no_places ? Progress::Tab::world : screen.tab;
  draw_tabs(page, columns.right, tab, action);
  if (tab == Progress::Tab::world) draw_world_tab(page, columns.right, screen, belongings, action);
  if (tab == Progress::Tab::facts) draw_facts_tab(page, columns.right, screen, action);
  if (tab == Progress::Tab::places) draw_places_tab(page, columns.right, screen.days_by_week);
}

template ScreenKind kind_of<Progress>();

}  // namespace tallystick
