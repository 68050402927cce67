#include "app/screens/sticks.h"
#include "ui/boxes.h"
#include "ui/pictures.h"
#include "ui/pile_view.h"
#include "ui/screen_view.h"
#include "ui/text.h"

namespace tallystick {

template <>
void View<Sticks>::draw_icon(Page& page, const Rect& rect, const Hue& hue) {
  const float thickness = rect.width * 0.12F;
  for (const float place : {-1.5F, -0.5F, 0.5F, 1.5F}) {
    draw_stick(page, rect.at(0.5F + (place * 0.22F), 0.1F), rect.at(0.5F + (place * 0.17F), 0.9F), thickness,
               page.theme.wood);
  }
  draw_stick(page, rect.at(0.05F, 0.68F), rect.at(0.95F, 0.34F), thickness,
             {hue.strong, mix(hue.tint, hue.strong, 0.45F)});
}

namespace {

using GameAction = std::optional<Sticks::Action>;

void draw_turn(Page& page, Stack& stack, const Sticks& game, GameAction& action) {
  const bool cramped = page.viewport.cramped();
  Stack row = stack;
  row.narrow(420);
  const std::string name = page.words("Sticks to take");
  // On a touch screen the focus would bring up a keyboard, over the sticks.
  const int cue = page.viewport.touch ? 0 : game.take_entry.feedback.cue;
  const BoxInput input = box_and_button(
      page, row.take(cramped ? target_size : 58), name, game.take_entry.typed,
      {.role = Role::number_box,
       .size = game.take_entry.typed.empty() ? body_size : title_size,
       .hint = name,
       .flags = Node::centred,
       .cue = cue},
      page.words("Take"), {.look = Look::primary, .hue = &page.theme.green, .size = cramped ? body_size : large_size});
  stack.clear(row);
  if (input.edited) action = entry::Edit{*input.edited};
  if (input.submitted) action = entry::Submit{};
}

void draw_game(Page& page, Stack& body, const Sticks& game, const SticksPosition& position, GameAction& action) {
  const Words& words = page.words;
  const bool cramped = page.viewport.cramped();
  const auto winner = sticks_winner(position);
  Card card(page, body);
  Stack& inside = card.inside;
  const bool one_row = inside.width >= 680;
  const Rect top = inside.take(one_row ? 42 : (cramped ? 75 : 102));
  const auto cell = [&](int row, int column) { return one_row ? top.column(column, 3, 8) : top.row(row, 3, 0); };
  const float size = cramped ? body_size : large_size;
  const int turns = static_cast<int>(game.moves.size());
  const std::string reply = game.reply_text(words);
  text(page, cell(0, 0), reply,
       {.size = size,
        .colour = page.theme.purple.strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "reply",
        .cue = turns});
  text(page, cell(1, 1), words("Sticks left: {0}", position.left),
       {.size = cramped ? body_size : title_size, .align = Align::centre, .role = Role::status, .key = "left"});
  text(page, cell(2, 2), game.range_text(words),
       {.size = size, .colour = page.theme.green.strong, .align = Align::centre, .role = Role::status, .key = "range"});
  text(page, inside, game.result_text(words),
       {.size = cramped ? title_size : 48,
        .colour = winner == Side::player ? page.theme.green.strong : page.theme.purple.strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "result"});
  if (winner) {
    if (centred_button(page, inside, words("Play again"), {.look = Look::primary, .size = large_size}))
      action = Sticks::Start{};
    return;
  }
  draw_turn(page, inside, game, action);
  feedback_line(page, inside, game.take_entry.feedback, {.align = Align::centre, .key = "refusal"});
  if (const auto tapped = draw_pile(page, inside, game.pile, reply.empty() ? 0 : game.moves.back().taken))
    action = Sticks::Tap{*tapped};
  text(page, inside, words("Tap the sticks that you want. Whoever takes the last stick loses."),
       {.colour = page.theme.soft_ink, .align = Align::centre});
}

void draw_setup(Page& page, Stack& body, const Sticks& game, GameAction& action) {
  const Words& words = page.words;
  Card card(page, body);
  Stack& inside = card.inside;
  const bool one_row = inside.width >= 1000;
  Rect area = inside.top();
  const auto next_column = [&](float share) {
    return Stack::in(one_row ? area.cut_left(inside.width * share, 20) : inside.top(), inside.gap);
  };

  Stack column = next_column(0.3F);
  const std::string name = words("Starting sticks");
  paint_text(page, column, name, {.colour = page.theme.soft_ink});
  column.y -= column.gap - 4;
  const BoxInput input = box_and_button(page, column.take(48), name, game.start_entry.typed,
                                        {.role = Role::number_box, .size = large_size, .flags = Node::centred},
                                        words("Start"), {.look = game.position ? Look::plain : Look::primary});
  if (input.edited) action = Sticks::EditStart{*input.edited};
  if (input.submitted) action = Sticks::Start{};
  feedback_line(page, column, game.start_entry.feedback, {.key = "start"});
  inside.clear(column);

  column = next_column(0.24F);
  if (const auto side = choice(page, column, words("Who goes first"), {words("Me"), words("Computer")},
                               static_cast<std::size_t>(game.first))) {
    action = Sticks::ChooseFirst{static_cast<Side>(*side)};
  }
  inside.clear(column);

  column = next_column(0.41F);
  if (const auto skill = choice(page, column, words("Opponent"), {words("Easy"), words("Medium"), words("Perfect")},
                                static_cast<std::size_t>(game.skill))) {
    action = Sticks::ChooseSkill{static_cast<Skill>(*skill)};
  }
  inside.clear(column);
}

void draw_rules(Page& page, Stack& body) {
  Card card(page, body, {.hue = &page.theme.gold});
  if (!page.viewport.cramped())
    View<Sticks>::draw_icon(page, Rect::around(card.inside.take(120).centre(), 120, 120), page.theme.orange);
  text(page, card.inside,
       page.words("Take turns picking up sticks: at least one, and at most half. Whoever takes the last stick loses."),
       {.size = page.viewport.cramped() ? body_size : large_size, .align = Align::centre});
}

}  // namespace

template <>
void View<Sticks>::draw(Page& page, Stack& body, const Sticks& screen, GameAction& action) {
  if (screen.position) {
    draw_game(page, body, screen, *screen.position, action);
  } else {
    body.narrow(620);
    draw_rules(page, body);
  }
  draw_setup(page, body, screen, action);
}

}  // namespace tallystick
