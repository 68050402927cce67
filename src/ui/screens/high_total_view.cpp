#include <algorithm>

#include "app/screens/high_total.h"
#include "ui/boxes.h"
#include "ui/pictures.h"
#include "ui/screen_view.h"
#include "ui/sketch.h"
#include "ui/text.h"

namespace tallystick {
namespace {

using GameAction = std::optional<HighTotal::Action>;

const Hue& player_hue(const Page& page, std::size_t player) {
  return player == 0 ? page.theme.blue : page.theme.purple;
}

void draw_name_box(Page& page, Stack& stack, const HighTotal& game, std::size_t player, GameAction& action) {
  const BoxInput input = text_box(page, stack.take(page.viewport.cramped() ? target_size : 52),
                                  page.words("Player {0} name", player + 1), game.players[player].typed_name,
                                  {.size = stack.width > 300 ? large_size : body_size,
                                   .hint = page.words("Player {0}", player + 1),
                                   .flags = Node::centred});
  if (input.edited) action = HighTotal::TypeName{player, *input.edited};
  if (input.submitted) action = HighTotal::Roll{};
}

void draw_pupils_on_offer(Page& page, Stack& stack, const HighTotal& game, std::size_t player, GameAction& action) {
  const std::vector<Pupil> everybody = pupils(page.shared.roster);
  if (everybody.empty()) return;
  const Group group(page, Role::group, page.words("Pupils for player {0}", player + 1), stack);
  const std::size_t page_length = stack.width > 300 ? 6 : 3;
  const std::size_t pages = Slice::of(everybody.size(), page_length, 0).pages;
  const Slice slice = Slice::of(everybody.size(), page_length, game.players[player].page % pages);
  Flow flow(stack, 6);
  for (std::size_t i = slice.first; i < slice.end; ++i) {
    const Pupil& pupil = everybody[i];
    const bool chosen = pupil.id == game.players[player].pupil;
    const ButtonStyle style{.look = chosen ? Look::primary : Look::plain,
                            .hue = &player_hue(page, player),
                            .emblem = pupil.emblem,
                            .key = pupil.id,
                            .flags = chosen ? Node::chosen : 0U};
    const Rect place = flow.take(button_size(page, pupil.name, style, 220).x, 48);
    if (button(page, place, pupil.name, style)) action = HighTotal::PickPupil{player, pupil.id};
  }
  if (pages > 1 && button(page, flow, page.words("More pupils"), {.icon = icon::forward, .label = ""}))
    action = HighTotal::MorePupils{player};
}

void draw_dice(Page& page, Stack& stack, const HighTotal& game, std::size_t player) {
  const float side =
      std::min(page.viewport.cramped() ? 62 : std::min(page.viewport.height * 0.22F, 180.0F), (stack.width / 2) - 2);
  const Rect row = Rect::around(stack.take(side).centre(), std::min(stack.width, side * 2.2F), side);
  const float turn = game.round ? (1 - page.motion(game.rolled_at, 350)) * 2.1F : 0;
  const std::optional<Throw> dice = game.round ? std::optional((*game.round)[player]) : std::nullopt;
  draw_die(page, row.column(0, 2, 0), dice ? std::optional(dice->first) : std::nullopt, player_hue(page, player),
           -turn);
  draw_die(page, row.column(1, 2, 0), dice ? std::optional(dice->second) : std::nullopt, player_hue(page, player),
           turn);
  describe_picture(page, row,
                   dice ? page.words("Dice showing {0} and {1}", dice->first, dice->second)
                        : page.words("Two dice, not yet rolled"));
}

void draw_line(Page& page, Stack& stack, const HighTotal& game, std::size_t player, bool keep_room) {
  const std::string line = game.line(player, page.words);
  const float largest = page.viewport.cramped() ? body_size : title_size;
  Stack words = stack;
  text(page, words, line,
       {.size = page.typeface.fitting_size(line, largest, stack.width),
        .colour = player_hue(page, player).strong,
        .align = Align::centre,
        .role = Role::status,
        .key = player == 0 ? "first line" : "second line",
        .cue = game.rolls});
  if (keep_room) stack.take(largest * line_spacing);
  stack.clear(words);
}

void draw_score(Page& page, Stack& stack, const HighTotal& game, GameAction& action) {
  const Words& words = page.words;
  Card card(page, stack);
  const int columns = card.inside.width >= 600 ? 3 : 1;
  const Rect area = card.inside.top();
  for (const int place : {0, 1, 2}) {
    const std::size_t player = place == 0 ? 0 : 1;
    const bool ties = place == 1;
    const int count = ties ? game.ties : game.players[player].wins;
    const Colour colour = ties ? page.theme.soft_ink : player_hue(page, player).strong;
    Stack column = Stack::in(columns == 1 ? card.inside.top() : area.column(place, 3, 16), 2);
    text(page, column, ties ? words("Ties: {0}", count) : words("{0} wins: {1}", game.name(player, words), count),
         {.size = columns == 1 ? body_size : large_size, .colour = colour});
    if (columns > 1 || count > 0) draw_tally(page, column.take(26), count, colour);
    card.inside.clear(column);
  }
  if (centred_button(page, card.inside, words("New game"), {.icon = icon::again})) action = HighTotal::NewGame{};
}

}  // namespace

template <>
void View<HighTotal>::draw(Page& page, Stack& body, const HighTotal& screen, GameAction& action) {
  const bool cramped = page.viewport.cramped();
  const bool roomy = body.width >= 700 && !cramped;
  body.narrow(1000);
  const Rect area = body.top();
  for (const std::size_t player : {0U, 1U}) {
    Stack column = Stack::in(area.column(static_cast<int>(player), 2, body.gap), std::min(body.gap, 8.0F));
    std::optional<Card> card;
    if (roomy) card.emplace(page, column, CardStyle{.hue = &player_hue(page, player)});
    Stack& inside = card ? card->inside : column;
    draw_name_box(page, inside, screen, player, action);
    draw_dice(page, inside, screen, player);
    if (roomy) draw_line(page, inside, screen, player, true);
    card.reset();
    body.clear(column);
  }

  // `Roll` stays in one place, whatever the length of the names.
  Rect row = body.take(cramped ? target_size : 64);
  const float roll_width = roomy ? 220 : (cramped ? row.width * 0.4F : row.width);
  if (roomy) row.cut_left((row.width - roll_width) / 2);
  if (button(page, row.cut_left(roll_width, 12), page.words("Roll"),
             {.look = Look::primary, .size = cramped ? large_size : title_size, .cue = 1})) {
    action = HighTotal::Roll{};
  }
  if (!roomy) {
    for (const std::size_t player : {0U, 1U}) draw_line(page, body, screen, player, !cramped);
    if (!cramped) row = body.take(44);
  }
  text(page, row, screen.result(page.words),
       {.size = cramped ? large_size : 36,
        .colour = page.theme.green.strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "result",
        .cue = screen.rolls});

  draw_score(page, body, screen, action);
  const Rect offers = body.top();
  for (const std::size_t player : {0U, 1U}) {
    Stack column = Stack::in(offers.column(static_cast<int>(player), 2, body.gap));
    draw_pupils_on_offer(page, column, screen, player, action);
    body.clear(column);
  }
}

template <>
void View<HighTotal>::draw_icon(Page& page, const Rect& rect, const Hue& hue) {
  draw_die(page, rect, die_faces, hue);
}

}  // namespace tallystick
