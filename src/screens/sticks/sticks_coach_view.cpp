#include "screens/sticks/sticks_coach_view.h"

#include "screens/sticks/pile_view.h"
#include "screens/sticks/trap_line.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/game_pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {

void draw_coach(Page& page, Stack& body, const Sticks& game, std::optional<Sticks::Action>& action) {
  const Words& words = page.words;
  const Group group(page, Role::group, words("Coach"), body);
  Card card(page, body, {.hue = &page.theme.gold});
  Stack& inside = card.inside;
  const bool wide = inside.columns_of(column::name) >= 3;
  Rect area = inside.top();
  Rect both = wide ? area.cut_left(column::name, space::l) : area;
  Stack column = Stack::in(area, space::xs);
  const int left = game.position->left;
  const std::string hint = game.coach.hint_text(words, left);
  const std::string remark = hint.empty() ? game.coach.discovery_text(words) : hint;
  text(page, column, remark,
       {.size = large_size,
        .align = Align::centre,
        .role = Role::status,
        .key = "remark",
        .attention_count = game.coach.hints(),
        .shrinks = true});

  // On a phone the buttons come under the hint, which then shows where the child has just tapped.
  both.height = wide ? (2 * control_size) + space::s : control_size;
  if (!wide) both.y = column.take(control_size + space::s).y + space::xs;
  const auto button_place = [&](int index) {
    return wide ? both.row(index, 2, space::s) : both.column(index, 2, space::s);
  };
  if (!game.winner() && button(page, button_place(0), words("Hint"), {.icon = icon::bulb}))
    action = Sticks::AskForHint{};
  if (game.can_undo() && button(page, button_place(game.winner() ? 0 : 1), words("Undo move"), {.icon = icon::back}))
    action = Sticks::Undo{};

  draw_trap_line(page, column, game, left);
  text(page, column, game.coach.traps_text(words), {.colour = page.theme.soft_ink, .align = Align::centre});
  inside.clear(column);
}

void draw_replay(Page& page, Stack& body, const Sticks& game, std::size_t index,
                 std::optional<Sticks::Action>& action) {
  const Words& words = page.words;
  const SticksMove& move = game.moves[index];
  const std::size_t count = game.moves.size();
  const std::size_t deciding = deciding_move(game.moves);
  const Hue& hue = player_hue(page, static_cast<std::size_t>(move.before.to_move));
  Card card(page, body, {.hue = index == deciding ? &page.theme.gold : nullptr});
  Stack& inside = card.inside;

  // The controls come first, so that they stay under the finger as the pile shrinks.
  Rect row = inside.take_middle(column::side, target_size);
  const Rect forward = row.cut_right(control_size, space::xs);
  if (button(page, row.cut_left(control_size, space::xs), words("Previous move"), {.icon = icon::back, .label = ""}))
    action = Sticks::Replay{(index + count - 1) % count};
  text(page, row, words("Move {0} of {1}", index + 1, count),
       {.size = large_size, .align = Align::centre, .role = Role::heading});
  if (button(page, forward, words("Next move"),
             {.look = Look::primary, .icon = icon::forward, .label = "", .attention_count = 1}))
    action = Sticks::Replay{(index + 1) % count};

  const float size = inside.room() <= Width::phone ? body_size : large_size;
  text(page, inside, game.move_text(words, move),
       {.size = size, .colour = hue.strong, .align = Align::centre, .role = Role::status, .key = "move"});
  text(page, inside, verdict_text(words, game.moves, index),
       {.size = size, .align = Align::centre, .role = Role::status, .key = "verdict"});
  Pile pile(move.before.left);
  pile.pick(move.taken);
  draw_pile_picture(page, inside, pile, words("The sticks before this move, with those taken lifted up"));

  draw_trap_line(page, inside, game, move.before.left, &move);

  inside.narrow(column::card);
  const Columns buttons(inside, inside.room() >= Width::tablet);
  // One button leads to the deciding move, and from there to a game that can be won.
  std::string name = words("Where did it turn?");
  Sticks::Action next = Sticks::Replay{deciding};
  if (index == deciding && judge_move(move) == Verdict::missed_win) {
    name = words("Try again from here");
    next = Sticks::Retry{};
  } else if (index == deciding) {
    name = words("Swap who goes first");
    next = Sticks::ChooseFirst{other(game.first)};
  }
  if (button(page, buttons.left.take(control_size), name,
             {.look = index == deciding ? Look::primary : Look::soft, .hue = &page.theme.green, .key = "turn"})) {
    action = next;
  }
  if (button(page, buttons.right.take(control_size), words("Play again"), {.icon = icon::again}))
    action = Sticks::PlayAgain{};
}

}  // namespace tallystick
