#include "screens/high_total/dice_table_view.h"

#include <algorithm>
#include <array>

#include "screens/high_total/player_choice_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/game_pictures.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using GameAction = std::optional<HighTotal::Action>;
using Mode = HighTotal::Mode;

constexpr std::array<std::size_t, 2> both_players{0, 1};
// Of what stands between the players.
constexpr float middle_width = 2 * picture::l;

void draw_name_box(Page& page, Stack& stack, const HighTotal& game, std::size_t player, GameAction& action) {
  const BoxInput input = text_box(page, stack.take(page.viewport.pick(target_size, control_size)),
                                  page.words("Player {0} name", player + 1), game.players[player].typed_name,
                                  {.size = stack.room() >= Width::phone ? large_size : body_size,
                                   .hint = page.words("Player {0}", player + 1),
                                   .flags = Node::centred});
  if (input.edited) action = HighTotal::TypeName{player, *input.edited};
}

void draw_dice_in_a_row(Page& page, Stack& stack, const HighTotal& game, std::size_t player, float largest) {
  const float side = std::min(largest, stack.share(1, 2));
  draw_dice(page, stack.take_middle((2 * side) + space::xl, side), game, player);
}

// Like the result, it keeps its room while it is empty, so that nothing moves at the first roll.
void draw_line(Page& page, Stack& stack, const HighTotal& game, std::size_t player, float size) {
  text(page, stack, game.line(player, page.words),
       {.size = size,
        .colour = player_hue(page, player).strong,
        .align = Align::centre,
        .role = Role::status,
        .key = player == 0 ? "first line" : "second line",
        .attention_count = game.rolls,
        .shrinks = true,
        .kept_lines = 1});
}

void draw_result(Page& page, Stack& stack, const HighTotal& game, float size) {
  const auto winner = game.winner();
  text(page, stack, game.result(page.words),
       {.size = size,
        .colour = winner ? player_hue(page, *winner).strong : page.theme.ink,
        .align = Align::centre,
        .role = Role::status,
        .key = "result",
        .attention_count = game.rolls,
        .shrinks = true,
        .kept_lines = 1});
}

// Over the result: the winner's cup, or an equals sign. Before the first roll it says how to play.
void draw_outcome(Page& page, const Rect& rect, const HighTotal& game) {
  if (const auto winner = game.winner()) {
    draw_trophy(page, rect, *winner, game.decided_at);
  } else if (game.throws) {
    sketch(page.paint, rect, "o50 50 44 L10 30 39 70 39 L10 30 61 70 61", page.theme.gold.strong, page.theme.gold.tint);
  } else {
    text(page,
         Rect::around(rect.centre(), rect.height < picture::s ? rect.width : std::min(rect.width, middle_width),
                      rect.height),
         game.instructions(page.words),
         {.size = page.viewport.pick(body_size, large_size), .colour = page.theme.soft_ink, .align = Align::centre});
  }
}

void draw_wins(Page& page, Stack& stack, const HighTotal& game, std::size_t player, Colour ground, bool beside) {
  const int wins = game.players[player].wins;
  draw_score(page, stack, page.words("{0} wins: {1}", game.name(player, page.words), wins), wins,
             {player_hue(page, player).strong, ground}, beside);
}

void draw_ties(Page& page, Stack& stack, const HighTotal& game, bool beside) {
  draw_score(page, stack, page.words("Ties: {0}", game.ties), game.ties, page.theme.gold, beside);
}

void draw_roll_button(Page& page, const Rect& rect, GameAction& action) {
  if (button(page, rect, page.words("Roll"),
             {.look = Look::primary,
              .hue = &page.theme.green,
              .size = page.viewport.pick(large_size, title_size),
              .attention_count = 1})) {
    action = HighTotal::Roll{.by_key = !page.input_for(page.nodes.back())->tap};
  }
}

void draw_praise(Page& page, Stack& stack, const HighTotal& game) {
  if (game.mode == Mode::add)
    feedback_line(page, stack, game.round.question.entry.feedback, {.align = Align::centre, .key = "praise"});
}

struct PlayersLayout {
  // Between the two.
  float gap = 0;
  int pupil_rows = 0;
  float die_side = 0;
  bool with_lines = false;
  bool with_wins = false;
};

// Row by row across both players, so that their edges stay level and Tab goes from one name to the other.
void draw_players(Page& page, Stack& body, const HighTotal& game, const PlayersLayout& layout, GameAction& action) {
  std::array<Stack, 2> columns;
  std::array<std::optional<Card>, 2> cards;
  std::array<Stack*, 2> insides{};
  for (const std::size_t player : both_players) {
    columns[player] = Stack::in(body.top().column(static_cast<int>(player), 2, layout.gap), body.gap);
    if (!page.viewport.cramped()) cards[player].emplace(page, columns[player], CardStyle{&player_hue(page, player)});
    insides[player] = cards[player] ? &cards[player]->inside : &columns[player];
  }
  enum class Row : std::uint8_t { name, pupils, dice, line, wins };
  for (const Row row : {Row::name, Row::pupils, Row::dice, Row::line, Row::wins}) {
    for (const std::size_t player : both_players) {
      Stack& inside = *insides[player];
      if (row == Row::name) draw_name_box(page, inside, game, player, action);
      if (row == Row::pupils && layout.pupil_rows > 0)
        draw_pupil_buttons(page, inside, game, player, layout.pupil_rows, action);
      if (row == Row::dice) draw_dice_in_a_row(page, inside, game, player, layout.die_side);
      if (row == Row::line && layout.with_lines) draw_line(page, inside, game, player, title_size);
      if (row == Row::wins && layout.with_wins) draw_wins(page, inside, game, player, page.theme.card, true);
    }
    insides[0]->y = insides[1]->y = std::max(insides[0]->y, insides[1]->y);
  }
  for (auto& card : cards) card.reset();
  body.clear(columns[0]);
}

}  // namespace

void draw_dice(Page& page, const Rect& row, const HighTotal& game, std::size_t player) {
  const float turn = game.throws && game.mode != Mode::add ? (1 - page.motion(game.decided_at, 350)) * 2.1F : 0;
  const std::optional<Throw> dice = game.throws ? std::optional((*game.throws)[player]) : std::nullopt;
  draw_die(page, row.column(0, 2, 0), dice ? std::optional(dice->first) : std::nullopt, player_hue(page, player),
           -turn);
  draw_die(page, row.column(1, 2, 0), dice ? std::optional(dice->second) : std::nullopt, player_hue(page, player),
           turn);
  describe_picture(page, row,
                   dice ? page.words("Dice showing {0} and {1}", dice->first, dice->second)
                        : page.words("Two dice, not yet rolled"));
}

void draw_new_game_button(Page& page, Stack& stack, GameAction& action) {
  if (centred_button(page, stack, page.words("New game"), {.icon = icon::again})) action = HighTotal::NewGame{};
}

void draw_wide_table(Page& page, Stack& body, const HighTotal& game, GameAction& action) {
  Stack middle = Stack::in(body.top());
  middle.narrow(middle_width);
  const Viewport& viewport = page.viewport;
  const int pupil_rows = viewport.down() == Height::tall ? 4 : (viewport.down() == Height::medium ? 2 : 1);
  const float die_side = std::min(viewport.share(1, count_pupils(page.shared.roster) > 0 ? 5 : 3), picture::xl);
  draw_players(page, body, game, {middle_width + (2 * body.gap), pupil_rows, die_side, true, true}, action);
  draw_roll_button(page, middle.take(big_control_size), action);
  draw_outcome(page, middle.take(picture::l), game);
  draw_result(page, middle, game, display_size);
  draw_praise(page, middle, game);
  // The last two rows end level with the players' cards.
  middle.y = std::max(middle.y, body.bottom() - (2 * target_size) - space::s);
  draw_ties(page, middle, game, true);
  if (button(page, middle.take(target_size), page.words("New game"), {.icon = icon::again}))
    action = HighTotal::NewGame{};
  body.clear(middle);
}

void draw_score_card(Page& page, Stack& body, const HighTotal& game, GameAction& action) {
  Card card(page, body, {.padding = space::s});
  Stack& inside = card.inside;
  const bool three_columns = inside.room() >= Width::tablet;
  if (!three_columns) inside.gap = space::s;
  Rect area = inside.top();
  const bool is_one_row = area.width >= column::card + picture::s;
  Stack last = Stack::in(is_one_row ? area.cut_right(column::figure + picture::s, space::xs) : area);
  const Rect ties = area.cut_right(is_one_row ? column::figure : area.share(1, 3), space::xs);
  for (const int place : {0, 1, 2}) {
    Stack column = Stack::in(!three_columns ? inside.top() : (place == 2 ? ties : area.column(place, 2, space::xs)));
    if (place == 2) {
      draw_ties(page, column, game, !three_columns || is_one_row);
    } else {
      const auto player = static_cast<std::size_t>(place);
      draw_wins(page, column, game, player, player_hue(page, player).tint, !three_columns || is_one_row);
    }
    inside.clear(column);
  }
  draw_new_game_button(page, is_one_row ? last : inside, action);
}

// `Roll` comes straight under the players, so that it stays in one place whatever the length of the names.
void draw_stacked_table(Page& page, Stack& body, const HighTotal& game, GameAction& action) {
  const Viewport& viewport = page.viewport;
  const bool cramped = viewport.cramped();
  const bool tall = viewport.down() == Height::tall;
  const bool with_chart = game.mode == Mode::chart;
  const int pupil_rows = viewport.down() <= Height::low ? 0 : (tall && !with_chart ? 3 : 1);
  const float die_side = viewport.pick(control_size, std::min(viewport.share(1, with_chart ? 10 : 6), picture::xl));
  const bool lines_in_cards = tall && body.room() >= Width::tablet;
  draw_players(page, body, game, {body.gap, pupil_rows, die_side, lines_in_cards, false}, action);

  Stack column = body;
  column.gap = space::s;
  draw_roll_button(page, column.take_middle(column::side, viewport.pick(target_size, big_control_size)), action);
  if (cramped) column.gap = 0;
  Rect outcome = column.top();
  if (cramped) draw_result(page, column, game, body_size);
  if (!lines_in_cards) {
    for (const std::size_t player : both_players)
      draw_line(page, column, game, player, page.viewport.pick(body_size, large_size));
  }
  if (!cramped) {
    const Rect stage = with_chart ? Rect{} : column.take(lines_in_cards ? picture::l : picture::s);
    if (game.throws && !with_chart) draw_outcome(page, stage, game);
    draw_result(page, column, game, lines_in_cards ? display_size : title_size);
  }
  outcome.height = column.bottom() - outcome.y;
  if (!game.throws) draw_outcome(page, outcome, game);
  draw_praise(page, column, game);
  body.clear(column);

  // Where there was no room beside the boxes.
  const Rect offers = body.top();
  for (std::size_t player = 0; pupil_rows == 0 && player < 2; ++player) {
    Stack offer = Stack::in(offers.column(static_cast<int>(player), 2, body.gap));
    draw_pupil_buttons(page, offer, game, player, 3, action);
    body.clear(offer);
  }
}

}  // namespace tallystick
