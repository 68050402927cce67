#include "screens/opened.h"
#include "screens/sticks/pile_view.h"
#include "screens/sticks/sticks.h"
#include "screens/sticks/sticks_coach_view.h"
#include "ui/pictures/game_pictures.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/text.h"

namespace tallystick {

namespace {

using SticksAction = std::optional<Sticks::Action>;

const Hue& hue_of(const Page& page, Side side) { return player_hue(page, static_cast<std::size_t>(side)); }

void draw_take_box(Page& page, Stack& stack, const Sticks& game, SticksAction& action) {
  const std::string name = page.words("Sticks to take");
  // On a touch screen a focused box would bring up a keyboard over the sticks, so the button brings the game into view.
  const int attention_count = game.take_entry.feedback.attention_count;
  const bool touch = page.viewport.touch;
  const Hue& hue = game.against_friend() ? hue_of(page, game.position->to_move) : page.theme.green;
  const BoxInput input = box_and_button(
      page, stack.take_middle(column::side, page.viewport.pick(target_size, control_size)), name, game.take_entry.typed,
      {.role = Role::number_box,
       .size = game.take_entry.typed.empty() ? body_size : title_size,
       .hint = name,
       .flags = Node::centred,
       .attention_count = touch ? 0 : attention_count},
      page.words("Take"),
      {.look = Look::primary,
       .hue = &hue,
       .size = page.viewport.pick(body_size, large_size),
       .attention_count = touch ? attention_count : 0});
  if (input.edited) action = entry::Edit{*input.edited};
  if (input.submitted) action = entry::Submit{};
}

// The last move, the sticks left and the legal range.
void draw_state(Page& page, Stack& inside, const Sticks& game) {
  const Words& words = page.words;
  const bool one_row = inside.columns_of(column::name) >= 3;
  Stack lines = Stack::in(inside.top(), 0);
  const Rect row = one_row ? lines.take(target_size) : Rect{};
  const auto line = [&](int place, const std::string& content, Colour colour, std::string_view key,
                        int attention_count) {
    const TextStyle style{.size = page.viewport.pick(body_size, place == 1 ? title_size : large_size),
                          .colour = colour,
                          .align = Align::centre,
                          .role = Role::status,
                          .key = key,
                          .attention_count = attention_count,
                          .shrinks = true,
                          .kept_lines = 1};
    if (one_row) {
      text(page, row.column(place, 3, space::s), content, style);
    } else {
      text(page, lines, content, style);
    }
  };
  line(0, game.reply_text(words), hue_of(page, other(game.position->to_move)).strong, "reply",
       static_cast<int>(game.moves.size()));
  line(1, words("Sticks left: {0}", game.position->left), page.theme.ink, "left", 0);
  if (one_row || !game.winner()) line(2, game.range_text(words), page.theme.green.strong, "range", 0);
  inside.clear(lines);
}

void draw_ending(Page& page, Stack& inside, const Sticks& game, Side winner, SticksAction& action) {
  const Words& words = page.words;
  if (!page.viewport.cramped()) {
    const Rect stage = inside.take(picture::l);
    if (game.is_child(winner)) {
      draw_trophy(page, stage, static_cast<Seat>(winner), game.take_entry.feedback.given_at);
    } else {
      page.paint.picture(stage, Art::robot);
    }
  }
  const bool replays = game.can_replay();
  const bool side_by_side = replays && inside.room() >= Width::tablet;
  inside.narrow(side_by_side ? column::card : column::card / 2);
  const Columns buttons(inside, side_by_side);
  const float height = page.viewport.pick(target_size, control_size);
  const float size = page.viewport.pick(body_size, large_size);
  if (button(page, buttons.left.take(height), words("Play again"),
             {.look = Look::primary, .hue = &page.theme.green, .size = size}))
    action = Sticks::PlayAgain{};
  if (replays && button(page, buttons.right.take(height), words("Watch the replay"),
                        {.look = Look::soft, .hue = &page.theme.gold, .size = size})) {
    action = Sticks::Replay{0};
  }
}

void draw_scores(Page& page, Stack& stack, const Sticks& game) {
  const Columns columns(stack, stack.room() >= Width::tablet);
  for (const Side side : {Side::player, Side::rival}) {
    draw_score(page, side == Side::player ? columns.left : columns.right, game.score_text(page.words, side),
               game.wins(side), hue_of(page, side), true);
  }
}

void draw_game(Page& page, Stack& body, const Sticks& game, bool with_scores, SticksAction& action) {
  const Words& words = page.words;
  const Viewport& viewport = page.viewport;
  const auto winner = game.winner();
  Card card(page, body);
  Stack& inside = card.inside;
  draw_state(page, inside, game);
  text(page, inside, game.headline(words),
       {.size = winner ? viewport.pick(title_size, display_size) : viewport.pick(body_size, large_size),
        .colour = hue_of(page, game.position->to_move).strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "headline",
        .shrinks = true});
  if (winner) {
    draw_ending(page, inside, game, *winner, action);
  } else {
    draw_take_box(page, inside, game, action);
    feedback_line(page, inside, game.take_entry.feedback, {.align = Align::centre, .key = "refusal"});
  }

  if (!winner) {
    if (const auto tapped = draw_pile(page, inside, game.pile, game.moves.empty() ? 0 : game.moves.back().taken))
      action = Sticks::Tap{*tapped};
    text(page, inside, words("Tap the sticks that you want. Whoever takes the last stick loses."),
         {.colour = page.theme.soft_ink, .align = Align::centre});
  }
  inside.gap = space::s;
  if (with_scores) draw_scores(page, inside, game);
}

void draw_start_and_first(Page& page, Stack& stack, const Sticks& game, SticksAction& action) {
  const Words& words = page.words;
  const Columns columns(stack, stack.columns_of(column::name) >= 2);
  const std::string name = words("Starting sticks");
  paint_label(page, columns.left, name);
  const BoxInput input = box_and_button(page, columns.left.take(target_size), name, game.start_entry.typed,
                                        {.role = Role::number_box, .size = large_size, .flags = Node::centred},
                                        words("Start"), {.look = game.position ? Look::plain : Look::primary});
  if (input.edited) action = Sticks::EditStart{*input.edited};
  if (input.submitted) action = Sticks::Start{};

  const bool friends = game.against_friend();
  if (const auto side =
          choice(page, columns.right, words("Who goes first"),
                 {friends ? words("Player {0}", 1) : words("Me"), friends ? words("Player {0}", 2) : words("Computer")},
                 static_cast<std::size_t>(game.first))) {
    action = Sticks::ChooseFirst{static_cast<Side>(*side)};
  }
}

void draw_setup(Page& page, Stack& body, const Sticks& game, SticksAction& action) {
  const Words& words = page.words;
  Card card(page, body);
  Stack& inside = card.inside;
  // Above the box, because the card may be at the foot of the page, and under it the words could be out of view.
  feedback_line(page, inside, game.start_entry.feedback, {.key = "start"});
  draw_start_and_first(page, inside, game, action);
  if (const auto opponent =
          choice(page, inside, words("Opponent"), {words("Easy"), words("Medium"), words("Perfect"), words("Friend")},
                 static_cast<std::size_t>(game.opponent))) {
    action = Sticks::ChooseOpponent{static_cast<Sticks::Opponent>(*opponent)};
  }
}

void draw_rules(Page& page, Stack& body) {
  Card card(page, body, {.hue = &page.theme.gold});
  if (!page.viewport.cramped())
    View<Sticks>::draw_icon(page, card.inside.take_middle(picture::l, picture::l), page.theme.orange);
  text(page, card.inside, page.words(Sticks::rules),
       {.size = page.viewport.pick(body_size, large_size), .align = Align::centre});
}

}  // namespace

template <>
void View<Sticks>::draw(Page& page, Stack& body, const Sticks& screen, SticksAction& action) {
  const Columns columns(body, screen.position && body.room() == Width::laptop, {.right = column::name + picture::s});
  if (const auto replayed = screen.coach.replayed()) {
    draw_replay(page, columns.left, screen, *replayed, action);
  } else if (screen.position) {
    draw_game(page, columns.left, screen, !columns.beside, action);
    draw_coach(page, columns.left, screen, action);
  } else {
    body.narrow(column::card);
    draw_rules(page, body);
  }
  if (columns.beside) draw_scores(page, columns.right, screen);
  draw_setup(page, columns.right, screen, action);
}

template ScreenKind kind_of<Sticks>();

}  // namespace tallystick
