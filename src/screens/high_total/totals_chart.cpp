#include "screens/high_total/totals_chart.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

constexpr int likeliest_total = die_faces + 1;
constexpr int bars = highest_total - lowest_total + 1;
// Before this many throws the chart has no shape to explain.
constexpr int throws_to_explain = 100;

// In five bands, because 39 pairs of numbers are too many to listen to.
std::string description(const Words& words, const TotalCounts& totals) {
  std::string text = words("A bar chart of the totals rolled, with a line for what to expect.");
  int low = lowest_total;
  for (const int high : {9, 17, 24, 32, highest_total}) {
    text += " " + words("Totals {0} to {1}: {2} rolled, {3} expected.", low, high, totals.between(low, high),
                        std::lround(totals.expected_between(low, high)));
    low = high + 1;
  }
  return text;
}

void draw_plot(Page& page, const Rect& area, const TotalCounts& totals) {
  const Theme& theme = page.theme;
  const int most = totals.most();
  const auto peak = static_cast<float>(totals.expected_between(likeliest_total, likeliest_total));
  const float top = std::max({static_cast<float>(most), peak, 4.0F});
  const std::string top_label = std::to_string(most);
  Rect plot{area.x, area.y + 12, area.width - 8, area.height - 40};
  const Rect margin = plot.cut_left(page.typeface.width(top_label, body_size), 8);
  const bool wide = width_class(area.width) >= Width::tablet;
  const auto bar_of = [&](int total) { return plot.column(total - lowest_total, bars, wide ? 3 : 1); };
  const auto level = [&](float count) { return plot.bottom() - (plot.height * count / top); };

  for (const int count : {0, most}) {
    const float y = level(static_cast<float>(count));
    page.paint.line({plot.x, y}, {plot.right(), y}, count == 0 ? theme.outline : theme.faint, 2);
    page.paint.text({margin.x, y - 12, margin.width, 24}, std::to_string(count), body_size, theme.soft_ink,
                    Align::right);
  }
  for (int total = lowest_total; total <= highest_total; ++total) {
    Rect bar = bar_of(total);
    bar.y = level(static_cast<float>(totals.of(total)));
    bar.height = plot.bottom() - bar.y;
    if (totals.of(total) > 0) page.paint.box(bar, theme.blue.strong, 2);
    const bool named = total == lowest_total || total == highest_total || (total - 1) % (wide ? 5 : 10) == 0;
    if (!named) continue;
    const Point foot{bar.centre().x, plot.bottom()};
    page.paint.line(foot, foot + Point{0, 5}, theme.outline, 2);
    page.paint.text(Rect::around(foot + Point{0, 17}, 30, 24), std::to_string(total), body_size, theme.ink);
  }
  std::array<Point, bars> expected;
  for (int total = lowest_total; total <= highest_total; ++total) {
    expected[static_cast<std::size_t>(total - lowest_total)] = {
        bar_of(total).centre().x, level(static_cast<float>(totals.expected_between(total, total)))};
  }
  if (most > 0) {
    // A halo keeps the line clear of the bars.
    page.paint.path(expected, theme.card, 7);
    page.paint.path(expected, theme.orange.strong, 3.5F);
  } else {
    page.paint.text(plot, "?", 96, theme.outline);
  }
  describe_picture(page, area, description(page.words, totals));
}

void draw_key(Page& page, Stack& stack, int throws) {
  Flow flow(stack);
  for (const bool is_line : {false, true}) {
    const std::string name = is_line ? page.words("What to expect") : page.words("Totals rolled: {0}", throws);
    Rect place = flow.take(page.typeface.width(name, body_size) + picture::icon + space::l, picture::mark);
    const Point mark = place.cut_left(picture::icon, space::xs).centre();
    page.paint.box(Rect::around(mark, is_line ? picture::mark : space::m, is_line ? space::xs : picture::mark),
                   is_line ? page.theme.orange.strong : page.theme.blue.strong, space::hair);
    text(page, place, name);
  }
}

}  // namespace

std::optional<HighTotal::ThrowMany> draw_totals_chart(Page& page, Stack& stack, const HighTotal& game) {
  const Words& words = page.words;
  std::optional<HighTotal::ThrowMany> action;
  Card card(page, stack);
  Stack& inside = card.inside;
  const Rect row = inside.take_middle(column::side, target_size);
  for (const int throws : {100, 1000}) {
    // TRANSLATORS: A button that rolls the dice {0} times.
    if (button(page, row.column(throws == 100 ? 0 : 1, 2, space::s), words("Roll {0}", throws),
               {.look = Look::soft, .hue = &page.theme.blue})) {
      action = HighTotal::ThrowMany{throws};
    }
  }

  text(page, inside, game.commonest_text(words),
       {.size = large_size,
        .colour = page.theme.blue.strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "commonest",
        .shrinks = true});
  // It ends in view. Where the page must be scrolled anyway, it is in view together with its buttons.
  const float to_the_foot = page.viewport.height - inside.y - space::xs;
  const float room = to_the_foot >= picture::l ? to_the_foot : to_the_foot + row.y;
  const float height = std::clamp(page.viewport.share(2, 7), picture::xl, picture::xl + picture::m);
  draw_plot(page, inside.take(std::clamp(room, picture::m, height)), game.totals);
  draw_key(page, inside, game.totals.throws());
  if (game.totals.throws() >= throws_to_explain) {
    text(page, inside,
         words("Why the middle? There are 20 ways to roll 21, from 1 + 20 to 20 + 1, but just one way to roll 2."),
         {.colour = page.theme.soft_ink});
  }
  return action;
}

}  // namespace tallystick
