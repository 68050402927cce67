#include "screens/opened.h"
#include "screens/sticks/pile_view.h"
#include "screens/sticks/sticks.h"
#include "screens/sticks/sticks_coach_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/game_pictures.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/text.h"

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

constexpr std::string_view robot =
    "l5 50 8 50 24 o50 8 7 b14 24 72 66 18 b3 46 14 24 5 b83 46 14 24 5 O35 50 10 O65 50 10 o36 51 5 o64 51 5 "
    "A6 50 60 18 35 145";

const Hue& hue_of(const Page& page, Side side) { return player_hue(page, static_cast<std::size_t>(side)); }

void draw_take_box(Page& page, Stack& stack, const Sticks& game, GameAction& action) {
  const bool cramped = page.viewport.cramped();
  Stack row = stack;
  row.narrow(420);
  const std::string name = page.words("Sticks to take");
  // On a touch screen a focused box would bring up a keyboard over the sticks, so the button brings the game into view.
  const int cue = game.take_entry.feedback.cue;
  const bool touch = page.viewport.touch;
  const Hue& hue = game.against_friend() ? hue_of(page, game.position->to_move) : page.theme.green;
  const BoxInput input = box_and_button(
      page, row.take(cramped ? target_size : 58), name, game.take_entry.typed,
      {.role = Role::number_box,
       .size = game.take_entry.typed.empty() ? body_size : title_size,
       .hint = name,
       .flags = Node::centred,
       .cue = touch ? 0 : cue},
      page.words("Take"),
      {.look = Look::primary, .hue = &hue, .size = cramped ? body_size : large_size, .cue = touch ? cue : 0});
  stack.clear(row);
  if (input.edited) action = entry::Edit{*input.edited};
  if (input.submitted) action = entry::Submit{};
}

// The last move, the sticks left and the legal range.
void draw_state(Page& page, Stack& inside, const Sticks& game) {
  const Words& words = page.words;
  const bool cramped = page.viewport.cramped();
  const bool one_row = inside.width >= 680;
  const bool no_range = game.winner() && !one_row;
  const int rows = no_range ? 2 : 3;
  const Rect top = inside.take(one_row ? 42.0F : static_cast<float>(rows * (cramped ? 25 : 34)));
  const auto line = [&](int place, const std::string& content, Colour colour, std::string_view key, int cue) {
    text(page, one_row ? top.column(place, 3, 8) : top.row(place, rows, 0), content,
         {.size = cramped ? body_size : (place == 1 ? title_size : large_size),
          .colour = colour,
          .align = Align::centre,
          .role = Role::status,
          .key = key,
          .cue = cue});
  };
  line(0, game.reply_text(words), hue_of(page, other(game.position->to_move)).strong, "reply",
       static_cast<int>(game.moves.size()));
  line(1, words("Sticks left: {0}", game.position->left), page.theme.ink, "left", 0);
  if (!no_range) line(2, game.range_text(words), page.theme.green.strong, "range", 0);
}

void draw_ending(Page& page, Stack& inside, const Sticks& game, Side winner, GameAction& action) {
  const Words& words = page.words;
  if (!page.viewport.cramped()) {
    const Rect stage = inside.take(130);
    if (game.is_child(winner)) {
      draw_trophy(page, stage, hue_of(page, winner), game.take_entry.feedback.given_at);
    } else {
      sketch(page.paint, stage, robot, page.theme.purple.strong, page.theme.purple.tint);
    }
  }
  Stack foot = inside;
  const bool replays = game.can_replay();
  const bool two_columns = replays && foot.width >= 520;
  foot.narrow(two_columns ? 560 : 280);
  const float height = page.viewport.cramped() ? target_size : 56;
  const float size = page.viewport.cramped() ? body_size : large_size;
  const Rect row = foot.take(height);
  if (button(page, row.column(0, two_columns ? 2 : 1, 12), words("Play again"), {.look = Look::primary, .size = size}))
    action = Sticks::PlayAgain{};
  if (replays && button(page, two_columns ? row.column(1, 2, 12) : foot.take(height), words("Watch the replay"),
                        {.look = Look::soft, .hue = &page.theme.gold, .size = size})) {
    action = Sticks::Replay{0};
  }
  inside.clear(foot);
}

void draw_game(Page& page, Stack& body, const Sticks& game, GameAction& action) {
  const Words& words = page.words;
  const bool cramped = page.viewport.cramped();
  const auto winner = game.winner();
  Card card(page, body);
  Stack& inside = card.inside;
  // Where there is room, the scores stand in the top corners.
  constexpr float score_width = 220;
  const bool scores_beside = inside.width >= 1150;
  const Rect corners = inside.top();
  Stack middle = inside;
  if (scores_beside) middle.narrow(inside.width - (2 * score_width) - 16);
  draw_state(page, middle, game);
  const std::string headline = game.headline(words);
  const float largest = winner ? (cramped ? title_size : 48) : (cramped ? body_size : large_size);
  text(page, middle, headline,
       {.size = page.typeface.fitting_size(headline, largest, middle.width),
        .colour = hue_of(page, game.position->to_move).strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "headline"});
  if (winner) {
    draw_ending(page, middle, game, *winner, action);
  } else {
    draw_take_box(page, middle, game, action);
    feedback_line(page, middle, game.take_entry.feedback, {.align = Align::centre, .key = "refusal"});
  }
  inside.clear(middle);

  if (!winner) {
    if (const auto tapped = draw_pile(page, inside, game.pile, game.moves.empty() ? 0 : game.moves.back().taken))
      action = Sticks::Tap{*tapped};
    text(page, inside, words("Tap the sticks that you want. Whoever takes the last stick loses."),
         {.colour = page.theme.soft_ink, .align = Align::centre});
  }
  const Rect foot = inside.top();
  if (!scores_beside) inside.gap = 6;
  for (const Side side : {Side::player, Side::rival}) {
    const int place = static_cast<int>(side);
    Rect area = inside.width >= 600 ? foot.column(place, 2, 12) : inside.top();
    if (scores_beside) area = corners.column(place, 2, corners.width - (2 * score_width));
    Stack column = Stack::in(area);
    draw_score(page, column, game.score_text(words, side), game.wins(side), hue_of(page, side), !scores_beside);
    if (!scores_beside) inside.clear(column);
  }
}

void draw_setup(Page& page, Stack& body, const Sticks& game, GameAction& action) {
  const Words& words = page.words;
  Card card(page, body);
  Stack& inside = card.inside;
  // Above the box, because the card is at the foot of the page, and under it the words could be out of view.
  feedback_line(page, inside, game.start_entry.feedback, {.key = "start"});
  const bool one_row = inside.width >= 1000;
  Rect area = inside.top();
  // In a middling width the first two share a row.
  const bool two_rows = !one_row && inside.width >= 560;
  const auto next_column = [&](float share, bool first_row) {
    if (two_rows && first_row) share = 0.48F;
    return Stack::in(one_row || (two_rows && first_row) ? area.cut_left(inside.width * share, 20) : inside.top(),
                     inside.gap);
  };

  Stack column = next_column(0.29F, true);
  const std::string name = words("Starting sticks");
  paint_text(page, column, name, {.colour = page.theme.soft_ink});
  column.y -= column.gap - 4;
  const BoxInput input = box_and_button(page, column.take(48), name, game.start_entry.typed,
                                        {.role = Role::number_box, .size = large_size, .flags = Node::centred},
                                        words("Start"), {.look = game.position ? Look::plain : Look::primary});
  if (input.edited) action = Sticks::EditStart{*input.edited};
  if (input.submitted) action = Sticks::Start{};

  inside.clear(column);

  column = next_column(0.26F, true);
  const bool friends = game.against_friend();
  if (const auto side =
          choice(page, column, words("Who goes first"),
                 {friends ? words("Player {0}", 1) : words("Me"), friends ? words("Player {0}", 2) : words("Computer")},
                 static_cast<std::size_t>(game.first))) {
    action = Sticks::ChooseFirst{static_cast<Side>(*side)};
  }
  inside.clear(column);

  column = next_column(0.41F, false);
  if (const auto opponent =
          choice(page, column, words("Opponent"), {words("Easy"), words("Medium"), words("Perfect"), words("Friend")},
                 static_cast<std::size_t>(game.opponent))) {
    action = Sticks::ChooseOpponent{static_cast<Sticks::Opponent>(*opponent)};
  }
  inside.clear(column);
}

void draw_rules(Page& page, Stack& body) {
  Card card(page, body, {.hue = &page.theme.gold});
  if (!page.viewport.cramped())
    View<Sticks>::draw_icon(page, Rect::around(card.inside.take(120).centre(), 120, 120), page.theme.orange);
  text(page, card.inside, page.words(Sticks::rules),
       {.size = page.viewport.cramped() ? body_size : large_size, .align = Align::centre});
}

}  // namespace

template <>
void View<Sticks>::draw(Page& page, Stack& body, const Sticks& screen, GameAction& action) {
  if (const auto replayed = screen.coach.replayed()) {
    draw_replay(page, body, screen, *replayed, action);
  } else if (screen.position) {
    draw_game(page, body, screen, action);
    draw_coach(page, body, screen, action);
  } else {
    body.narrow(620);
    draw_rules(page, body);
  }
  draw_setup(page, body, screen, action);
}

template ScreenKind kind_of<Sticks>();

}  // namespace tallystick
