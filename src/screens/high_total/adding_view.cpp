#include "screens/high_total/adding_view.h"

#include "screens/high_total/dice_table_view.h"
#include "screens/high_total/player_choice_view.h"
#include "screens/parts/question/question_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/game_pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

std::string owner_text(const Page& page, std::size_t player) {
  return page.words("This work is for {0}.", page.shared.name_of(page.shared.who.pupil(player)));
}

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

// Whose turn it is, their dice, and whose record gets the answer.
void draw_turn_banner(Page& page, Stack& body, const HighTotal& game, std::size_t player) {
  Card card(page, body, {.hue = &player_hue(page, player)});
  const bool narrow = card.inside.room() <= Width::phone;
  Rect row = card.inside.take_middle(column::card, narrow ? control_size : picture::s);
  draw_dice(page, row.cut_left(2 * row.height, space::s), game, player);
  const Rect change = Rect::around(row.cut_right(target_size, space::xs).centre(), target_size, target_size);
  Stack words = Stack::in(row, space::hair);
  draw_turn(page, words, game, player, narrow ? large_size : title_size);
  text(page, words, owner_text(page, player), {.colour = page.theme.soft_ink, .align = Align::centre});
  if (button(page, change, page.words("Change pupil"), {.icon = icon::swap, .label = ""})) page.pupil_change = {player};
  card.inside.clear(words);
}

}  // namespace

void draw_adding(Page& page, Stack& body, const HighTotal& game, std::size_t player,
                 std::optional<HighTotal::Action>& action) {
  const bool cramped = page.viewport.cramped();
  if (cramped) {
    draw_turn(page, body, game, player, body_size);
  } else {
    draw_turn_banner(page, body, game, player);
  }
  auto [answering, side] = draw_question(page, body, game.round.question);
  if (answering) action = *answering;
  {
    Card card(page, side);
    if (cramped) {
      text(page, card.inside, owner_text(page, player), {.align = Align::centre});
      if (centred_button(page, card.inside, page.words("Change pupil"), {.icon = icon::swap}))
        page.pupil_change = {player};
    }
    text(page, card.inside, game.line(0, page.words), {.colour = player_hue(page, 0).strong, .align = Align::centre});
    draw_pupil_buttons(page, card.inside, game, player, 3, action);
    draw_new_game_button(page, card.inside, action);
  }
  body.clear(side);
}

}  // namespace tallystick
