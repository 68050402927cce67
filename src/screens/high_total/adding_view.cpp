#include "screens/high_total/adding_view.h"

#include "screens/high_total/dice_table_view.h"
#include "screens/high_total/player_choice_view.h"
#include "screens/parts/question/question_view.h"
#include "screens/parts/round/goal_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/game_pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

void draw_turn(Page& page, Stack& stack, const HighTotal& game, std::size_t player, float size) {
  text(page, stack, game.turn_text(page.words),
       {.size = size,
        .colour = player_hue(page, player).strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "turn",
        .shrinks = true,
        .kept_lines = 1});
}

// Whose turn it is, and their dice. Gives the room beside them.
std::optional<Rect> draw_turn_banner(Page& page, Stack& body, const HighTotal& game, std::size_t player) {
  Card card(page, body, {.hue = &player_hue(page, player), .padding = space::s});
  Rect row = card.inside.take(picture::s + space::s);
  const std::optional<Rect> spare =
      body.room() == Width::laptop ? std::optional(row.cut_right(column::card, space::s)) : std::nullopt;
  draw_dice(page, row.cut_left(2 * row.height, space::s), game, player);
  Stack words = Stack::in(Rect::around(row.centre(), row.width, line_height(title_size)));
  draw_turn(page, words, game, player, title_size);
  card.inside.clear(words);
  return spare;
}

}  // namespace

std::optional<Rect> draw_adding(Page& page, Stack& body, const HighTotal& game, std::size_t player,
                                std::optional<HighTotal::Action>& action) {
  const bool is_roomy = has_roomy_stage(page.viewport, body);
  const std::optional<Rect> spare = is_roomy ? draw_turn_banner(page, body, game, player) : std::nullopt;
  auto [answering, panel, is_tall] =
      draw_question(page, body, game.round.question,
                    {.low_panel = target_size + (is_roomy ? 0 : picture::mark + space::hair),
                     .tall_panel = picture::l + control_size});
  if (answering) action = *answering;
  if (!is_roomy) {
    Stack turn = Stack::in(panel.cut_top(picture::mark + space::hair));
    draw_turn(page, turn, game, player, body_size);
  }
  draw_players_work(page, panel.cut_top(is_tall ? control_size : target_size, space::xs), player, player);
  const TextStyle first_line{.colour = player_hue(page, 0).strong, .align = Align::centre};
  if (is_tall) {
    Stack foot = Stack::in(panel.cut_bottom(target_size, space::xs));
    if (const std::string line = game.line(0, page.words); !line.empty()) text(page, panel, line, first_line);
    draw_new_game_button(page, foot, action);
    return spare;
  }
  Card card(page, body);
  text(page, card.inside, game.line(0, page.words), first_line);
  draw_pupil_buttons(page, card.inside, game, player, 3, action);
  draw_new_game_button(page, card.inside, action);
  return spare;
}

}  // namespace tallystick
