#include <algorithm>
#include <array>

#include "screens/high_total/high_total.h"
#include "screens/high_total/player_choice_view.h"
#include "screens/high_total/totals_chart.h"
#include "screens/opened.h"
#include "screens/parts/question/question_view.h"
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

void draw_name_box(Page& page, Stack& stack, const HighTotal& game, std::size_t player, GameAction& action) {
  const BoxInput input = text_box(page, stack.take(page.viewport.cramped() ? target_size : 52),
                                  page.words("Player {0} name", player + 1), game.players[player].typed_name,
                                  {.size = stack.width > 300 ? large_size : body_size,
                                   .hint = page.words("Player {0}", player + 1),
                                   .flags = Node::centred});
  if (input.edited) action = HighTotal::TypeName{player, *input.edited};
  if (input.submitted) action = HighTotal::Roll{};
}

void draw_dice(Page& page, const Rect& row, const HighTotal& game, std::size_t player) {
  const float turn = game.round && game.mode != Mode::add ? (1 - page.motion(game.decided_at, 350)) * 2.1F : 0;
  const std::optional<Throw> dice = game.round ? std::optional((*game.round)[player]) : std::nullopt;
  draw_die(page, row.column(0, 2, 0), dice ? std::optional(dice->first) : std::nullopt, player_hue(page, player),
           -turn);
  draw_die(page, row.column(1, 2, 0), dice ? std::optional(dice->second) : std::nullopt, player_hue(page, player),
           turn);
  describe_picture(page, row,
                   dice ? page.words("Dice showing {0} and {1}", dice->first, dice->second)
                        : page.words("Two dice, not yet rolled"));
}

void draw_dice(Page& page, Stack& stack, const HighTotal& game, std::size_t player, float largest) {
  const float side = std::min(largest, stack.width / 2);
  draw_dice(page, Rect::around(stack.take(side).centre(), std::min(stack.width, side * 2.2F), side), game, player);
}

// It keeps a line's room while it is empty, so that nothing moves at the first roll.
void draw_status(Page& page, Stack& stack, const std::string& content, TextStyle style) {
  Stack words = stack;
  stack.take(style.size * line_spacing);
  style.size = page.typeface.fitting_size(content, style.size, stack.width);
  style.align = Align::centre;
  style.role = Role::status;
  text(page, words, content, style);
  stack.clear(words);
}

void draw_line(Page& page, Stack& stack, const HighTotal& game, std::size_t player, float size) {
  draw_status(page, stack, game.line(player, page.words),
              {.size = size,
               .colour = player_hue(page, player).strong,
               .key = player == 0 ? "first line" : "second line",
               .cue = game.rolls});
}

void draw_result(Page& page, Stack& stack, const HighTotal& game, float size) {
  const auto winner = game.winner();
  draw_status(page, stack, game.result(page.words),
              {.size = size,
               .colour = winner ? player_hue(page, *winner).strong : page.theme.ink,
               .key = "result",
               .cue = game.rolls});
}

// Over the result: the winner's cup, or an equals sign. Before the first roll it says how to play.
void draw_outcome(Page& page, const Rect& rect, const HighTotal& game) {
  if (const auto winner = game.winner()) {
    draw_trophy(page, rect, player_hue(page, *winner), game.decided_at);
  } else if (game.round) {
    sketch(page.paint, rect, "o50 50 44 L10 30 39 70 39 L10 30 61 70 61", page.theme.gold.strong, page.theme.gold.tint);
  } else {
    text(page, Rect::around(rect.centre(), std::min(rect.width, rect.height < 70 ? 700.0F : 270.0F), rect.height),
         game.instructions(page.words),
         {.size = page.viewport.cramped() ? body_size : large_size,
          .colour = page.theme.soft_ink,
          .align = Align::centre});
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
             {.look = Look::primary, .size = page.viewport.cramped() ? large_size : title_size, .cue = 1})) {
    action = HighTotal::Roll{};
  }
}

void draw_new_game_button(Page& page, Stack& stack, GameAction& action) {
  if (centred_button(page, stack, page.words("New game"), {.icon = icon::again})) action = HighTotal::NewGame{};
}

void draw_praise(Page& page, Stack& stack, const HighTotal& game) {
  if (game.mode == Mode::add)
    feedback_line(page, stack, game.question.entry.feedback, {.align = Align::centre, .key = "praise"});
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
      if (row == Row::dice) draw_dice(page, inside, game, player, layout.die_side);
      if (row == Row::line && layout.with_lines) draw_line(page, inside, game, player, title_size);
      if (row == Row::wins && layout.with_wins) draw_wins(page, inside, game, player, page.theme.card, true);
    }
    insides[0]->y = insides[1]->y = std::max(insides[0]->y, insides[1]->y);
  }
  for (auto& card : cards) card.reset();
  body.clear(columns[0]);
}

// `Roll` and the result stand between the players.
void draw_wide_table(Page& page, Stack& body, const HighTotal& game, GameAction& action) {
  constexpr float middle_width = 260;
  Stack middle = Stack::in(body.top());
  middle.narrow(middle_width);
  const float height = page.viewport.height;
  const int pupil_rows = height < 640 ? 1 : (height < 800 ? 2 : 4);
  const float die_side = std::min(height * (count_pupils(page.shared.roster) > 0 ? 0.2F : 0.3F), 200.0F);
  draw_players(page, body, game, {middle_width + (2 * body.gap), pupil_rows, die_side, true, true}, action);
  draw_roll_button(page, middle.take(76), action);
  draw_outcome(page, middle.take(124), game);
  draw_result(page, middle, game, 36);
  draw_praise(page, middle, game);
  middle.y = std::max(middle.y, body.bottom() - 100);
  draw_ties(page, middle, game, true);
  if (button(page, middle.take(48), page.words("New game"), {.icon = icon::again})) action = HighTotal::NewGame{};
  body.clear(middle);
  draw_move_offers(page, body, game, action);
}

void draw_score_card(Page& page, Stack& body, const HighTotal& game, GameAction& action) {
  Card card(page, body);
  Stack& inside = card.inside;
  const bool three_columns = inside.width >= 600;
  if (!three_columns) inside.gap = 6;
  const Rect area = inside.top();
  for (const int place : {0, 1, 2}) {
    Stack column = Stack::in(three_columns ? area.column(place, 3, 12) : inside.top());
    if (place == 2) {
      draw_ties(page, column, game, !three_columns);
    } else {
      const auto player = static_cast<std::size_t>(place);
      draw_wins(page, column, game, player, player_hue(page, player).tint, !three_columns);
    }
    inside.clear(column);
  }
  draw_new_game_button(page, inside, action);
}

// `Roll` comes straight under the players, so that it stays in one place whatever the length of the names.
void draw_stacked_table(Page& page, Stack& body, const HighTotal& game, GameAction& action) {
  const float height = page.viewport.height;
  const bool cramped = page.viewport.cramped();
  const bool with_chart = game.mode == Mode::chart;
  const int pupil_rows = height < 560 ? 0 : (height < 800 || with_chart ? 1 : 3);
  const float die_side = cramped ? 58 : std::min(height * (with_chart ? 0.1F : 0.16F), 170.0F);
  const bool lines_in_cards = body.width >= 700 && height >= 800;
  draw_players(page, body, game, {body.gap, pupil_rows, die_side, lines_in_cards, false}, action);

  Stack column = body;
  column.gap = std::min(body.gap, 8.0F);
  Rect row = column.take(cramped ? target_size : 64);
  draw_roll_button(page, Rect::around(row.centre(), std::min(row.width, 400.0F), row.height), action);
  if (cramped) column.gap = 0;
  Rect outcome = column.top();
  if (cramped) draw_result(page, column, game, body_size);
  if (!lines_in_cards) {
    for (const std::size_t player : both_players)
      draw_line(page, column, game, player, cramped ? body_size : large_size);
  }
  if (!cramped) {
    const Rect stage = with_chart ? Rect{} : column.take(lines_in_cards ? 130 : 72);
    if (game.round && !with_chart) draw_outcome(page, stage, game);
    draw_result(page, column, game, lines_in_cards ? 44 : title_size);
  }
  outcome.height = column.bottom() - outcome.y;
  if (!game.round) draw_outcome(page, outcome, game);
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

std::string owner_text(const Page& page, const HighTotal& game, std::size_t player) {
  return page.words("This work is for {0}.", page.shared.name_of(game.players[player].pupil));
}

void draw_turn(Page& page, Stack& stack, const HighTotal& game, std::size_t player, float size) {
  draw_status(page, stack, game.turn_text(page.words),
              {.size = size, .colour = player_hue(page, player).strong, .key = "turn"});
}

// Whose turn it is, their dice, and whose record gets the answer.
void draw_turn_banner(Page& page, Stack& body, const HighTotal& game, std::size_t player) {
  Card card(page, body, {.hue = &player_hue(page, player)});
  const bool narrow = card.inside.width < 500;
  Stack middle = card.inside;
  middle.narrow(560);
  Rect row = middle.take(narrow ? 58 : 68);
  draw_dice(page, row.cut_left(2 * row.height, 8), game, player);
  Stack words = Stack::in(row, 2);
  draw_turn(page, words, game, player, narrow ? large_size : title_size);
  text(page, words, owner_text(page, game, player), {.colour = page.theme.soft_ink, .align = Align::centre});
  card.inside.clear(middle);
  card.inside.clear(words);
}

void draw_adding(Page& page, Stack& body, const HighTotal& game, std::size_t player, GameAction& action) {
  const bool cramped = page.viewport.cramped();
  if (cramped) {
    draw_turn(page, body, game, player, body_size);
  } else {
    draw_turn_banner(page, body, game, player);
  }
  auto [answering, side] = draw_question(page, body, game.question);
  if (answering) action = *answering;
  draw_move_offers(page, side, game, action);
  {
    Card card(page, side);
    if (cramped) text(page, card.inside, owner_text(page, game, player), {.align = Align::centre});
    text(page, card.inside, game.line(0, page.words), {.colour = player_hue(page, 0).strong, .align = Align::centre});
    draw_pupil_buttons(page, card.inside, game, player, 3, action);
    draw_new_game_button(page, card.inside, action);
  }
  body.clear(side);
}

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
  if (screen.list) {
    draw_pupil_list(page, body, screen, action);
    return;
  }
  const bool wide = body.width >= 1000 && !page.viewport.cramped();
  Stack main = body;
  if (screen.adding) {
    draw_adding(page, main, screen, *screen.adding, action);
  } else if (wide && screen.mode != Mode::chart) {
    draw_wide_table(page, main, screen, action);
  } else {
    // In a wide window the chart stands beside the table.
    Rect area = body.top();
    Stack table = Stack::in(wide ? area.cut_left(400, body.gap) : area, body.gap);
    Stack chart = Stack::in(area, body.gap);
    draw_stacked_table(page, table, screen, action);
    draw_move_offers(page, table, screen, action);
    if (screen.mode == Mode::chart) {
      if (const auto many = draw_totals_chart(page, wide ? chart : table, screen)) action = *many;
    }
    draw_score_card(page, table, screen, action);
    main = wide ? chart : table;
    body.clear(table);
  }
  draw_modes(page, main, screen, action);
  body.clear(main);
}

template <>
void View<HighTotal>::draw_icon(Page& page, const Rect& rect, const Hue& hue) {
  draw_die(page, rect, die_faces, hue);
}

template ScreenKind kind_of<HighTotal>();

}  // namespace tallystick
