#include <algorithm>

#include "screens/high_total/adding_view.h"
#include "screens/high_total/dice_table_view.h"
#include "screens/high_total/high_total.h"
#include "screens/high_total/totals_chart.h"
#include "screens/opened.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"

namespace tallystick {
namespace {

using GameAction = std::optional<HighTotal::Action>;
using Mode = HighTotal::Mode;

void draw_modes(Page& page, Stack& stack, const HighTotal& game, GameAction& action) {
  const Words& words = page.words;
  if (const auto mode = choice(page, stack, words("Ways to play"),
                               {words("Just roll"), words("Add it yourself"), words("What comes up most?")},
                               static_cast<std::size_t>(game.mode))) {
    action = HighTotal::ChooseMode{static_cast<Mode>(*mode)};
  }
}

}  // namespace

template <>
void View<HighTotal>::draw(Page& page, Stack& body, const HighTotal& screen, GameAction& action) {
  const bool wide = body.room() == Width::laptop && !page.viewport.cramped();
  const bool with_chart = screen.mode == Mode::chart;
  // Under the table, the chart would be cut off by the foot of a low window.
  const bool has_room_beside = wide || (body.room() >= Width::tablet && page.viewport.width > page.viewport.height);
  const Columns columns(body, with_chart && has_room_beside, {.left = std::min(column::side, body.share(4, 9))});
  if (screen.adding) {
    // Whose turn it is stands at the top.
    page.part = static_cast<int>(*screen.adding) + 1;
    if (const std::optional<Rect> spare = draw_adding(page, body, screen, *screen.adding, action)) {
      Stack banner = Stack::in(*spare);
      return draw_modes(page, banner, screen, action);
    }
  } else if (wide && !with_chart) {
    draw_wide_table(page, body, screen, action);
  } else {
    draw_stacked_table(page, columns.left, screen, action);
    if (const auto many = with_chart ? draw_totals_chart(page, columns.right, screen) : std::nullopt) action = *many;
    if (!wide) draw_score_card(page, columns.left, screen, action);
  }
  draw_modes(page, columns.right, screen, action);
  if (wide && with_chart) draw_score_card(page, columns.right, screen, action);
}

template ScreenKind kind_of<HighTotal>();

}  // namespace tallystick
