#include "screens/sticks/sticks_coach_view.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "screens/sticks/pile_view.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/game_pictures.h"
#include "ui/pictures/pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

constexpr std::string_view bulb = "o50 38 32 b34 56 32 22 4 b38 83 24 11 5 A6 50 38 18 190 260";
// A line this long has room for each number. A bigger game's line shrinks with the pile until it gets there.
constexpr int longest_whole_line = 40;

// From 0 to `last`.
struct NumberLine {
  Rect rect;
  int last = 1;

  [[nodiscard]] float step() const { return rect.width / static_cast<float>(last); }
  [[nodiscard]] Point at(int number) const { return {rect.x + (step() * static_cast<float>(number)), rect.y + 46}; }
};

// Gives its width.
float label(Page& page, Point centre, int number, Colour colour) {
  const std::string digits = std::to_string(number);
  const float width = page.typeface.width(digits, body_size);
  page.paint.text(Rect::around(centre, width, 24), digits, body_size, colour);
  return width;
}

void draw_hop(Page& page, const NumberLine& line, const SticksMove& move, Colour colour, float thickness) {
  const Point from = line.at(move.before.left);
  const Point to = line.at(move.left());
  std::array<Point, 13> arc;
  for (std::size_t i = 0; i < arc.size(); ++i) {
    const float along = static_cast<float>(i) / (arc.size() - 1);
    arc[i] =
        (from * (1 - along)) + (to * along) + Point{0, -std::min(from.x - to.x + 30, 120.0F) * along * (1 - along)};
  }
  page.paint.path(arc, colour, thickness);
  page.paint.disc(to, thickness + 1, colour);
}

void draw_traps(Page& page, const NumberLine& line, const SticksCoach& coach) {
  const Theme& theme = page.theme;
  // Every number, or every fifth or tenth, but none where it would touch a trap's.
  const int spacing = line.step() >= 28 ? 1 : (line.step() >= 8 ? 5 : 10);
  const int ticks = line.step() >= 4 ? line.last : 0;
  for (int number = 0; number <= ticks; ++number) {
    page.paint.line(line.at(number) + Point{0, -5}, line.at(number) + Point{0, 5}, theme.outline, 2);
    bool crowded = false;
    for (int trap = 1; trap <= line.last; trap = (2 * trap) + 1)
      crowded |= coach.has_found(trap) && std::abs(line.at(trap).x - line.at(number).x) < 28;
    if (number % spacing == 0 && !crowded) label(page, line.at(number) + Point{0, 26}, number, theme.soft_ink);
  }
  // From the right, because the small traps crowd together, and those with no room are left to the words.
  float free_to = line.rect.right() + 100;
  for (int trap = (1 << 20) - 1; trap > 0; trap /= 2) {
    const Point place = line.at(trap);
    if (trap > line.last || !coach.has_found(trap) || place.x > free_to) continue;
    const float side = std::clamp(line.step() * 2, 16.0F, 30.0F);
    sketch(page.paint, Rect::around(place, side, side), icon::star, theme.red.strong, theme.card);
    free_to = place.x - 2 - label(page, place + Point{0, 26}, trap, theme.red.strong);
  }
}

// A pin stands at `left`. Under it lies the stretch that one move can reach.
NumberLine draw_number_line(Page& page, Stack& stack, const Sticks& game, int left) {
  const Theme& theme = page.theme;
  const Rect area = stack.take(84);
  const int last = std::max({left, std::min(game.starting_sticks, longest_whole_line), 8});
  const NumberLine line{area.inset(last > 999 ? 48 : 22, 0), last};
  const int fewest = left - most_to_take(left);
  if (left > 0) {
    page.paint.line(line.at(fewest), line.at(left - 1), mix(theme.green.tint, theme.green.strong, 0.3F), 20);
    const Rect head = Rect::around(line.at(left) + Point{0, -32}, 20 + (12 * std::to_string(left).size()), 28);
    page.paint.line(head.centre(), line.at(left), theme.ink, 3);
    page.paint.box(head, theme.ink, 14);
    label(page, head.centre(), left, theme.card);
  }
  page.paint.line(line.at(0), line.at(last), theme.outline, 3);
  describe_picture(page, area,
                   left > 0
                       ? page.words("A number line. From {0}, a move can leave {1} to {2}.", left, fewest, left - 1)
                       : page.words("A number line, with a star at each trap found."));
  return line;
}

}  // namespace

void draw_coach(Page& page, Stack& body, const Sticks& game, std::optional<Sticks::Action>& action) {
  const Words& words = page.words;
  const Group group(page, Role::group, words("Coach"), body);
  Card card(page, body, {.hue = &page.theme.gold});
  Stack& inside = card.inside;
  const bool wide = inside.width >= 680;
  Rect area = inside.top();
  Rect both = wide ? area.cut_left(190, 20) : area;
  Stack column = Stack::in(area, 4);
  const int left = game.position->left;
  const std::string hint = game.coach.hint_text(words, left);
  const std::string remark = hint.empty() ? game.coach.discovery_text(words) : hint;
  text(page, column, remark,
       {.size = page.typeface.fitting_size(remark, large_size, column.width),
        .align = Align::centre,
        .role = Role::status,
        .key = "remark",
        .cue = game.coach.hints()});

  // On a phone the buttons come under the hint, which then shows where the child has just tapped.
  both.height = wide ? 112 : 52;
  if (!wide) both.y = column.take(60).y + 4;
  const auto button_place = [&](int index) { return wide ? both.row(index, 2, 8) : both.column(index, 2, 8); };
  if (!game.winner() && button(page, button_place(0), words("Hint"), {.icon = bulb})) action = Sticks::AskForHint{};
  if (game.can_undo() && button(page, button_place(game.winner() ? 0 : 1), words("Undo move"), {.icon = icon::back}))
    action = Sticks::Undo{};

  draw_traps(page, draw_number_line(page, column, game, left), game.coach);
  text(page, column, game.coach.traps_text(words), {.colour = page.theme.soft_ink, .align = Align::centre});
  inside.clear(column);
}

void draw_replay(Page& page, Stack& body, const Sticks& game, std::size_t index,
                 std::optional<Sticks::Action>& action) {
  const Words& words = page.words;
  const SticksMove& move = game.moves[index];
  const std::size_t count = game.moves.size();
  const std::size_t deciding = deciding_move(game.moves);
  const auto colour_of = [&](const SticksMove& made) {
    return player_hue(page, static_cast<std::size_t>(made.before.to_move)).strong;
  };
  Card card(page, body, {.hue = index == deciding ? &page.theme.gold : nullptr});
  Stack& inside = card.inside;

  // The controls come first, so that they stay under the finger as the pile shrinks.
  Rect row = Rect::around(inside.take(48).centre(), std::min(inside.width, 380.0F), 48);
  const Rect forward = row.cut_right(56, 4);
  if (button(page, row.cut_left(56, 4), words("Previous move"), {.icon = icon::back, .label = ""}))
    action = Sticks::Replay{(index + count - 1) % count};
  text(page, row, words("Move {0} of {1}", index + 1, count),
       {.size = large_size, .align = Align::centre, .role = Role::heading});
  if (button(page, forward, words("Next move"), {.look = Look::primary, .icon = icon::forward, .label = "", .cue = 1}))
    action = Sticks::Replay{(index + 1) % count};

  const float size = inside.width < 600 ? body_size : large_size;
  text(page, inside, game.move_text(words, move),
       {.size = size, .colour = colour_of(move), .align = Align::centre, .role = Role::status, .key = "move"});
  text(page, inside, verdict_text(words, game.moves, index),
       {.size = size, .align = Align::centre, .role = Role::status, .key = "verdict"});
  Pile pile(move.before.left);
  pile.pick(move.taken);
  draw_pile_picture(page, inside, pile, words("The sticks before this move, with those taken lifted up"));

  const NumberLine line = draw_number_line(page, inside, game, move.before.left);
  draw_hop(page, line, move, colour_of(move), 4);
  draw_traps(page, line, game.coach);

  const bool two_columns = inside.width >= 520;
  Stack foot = inside;
  foot.narrow(600);
  const Rect both = foot.take(two_columns ? 52 : 112);
  const auto place = [&](int which) { return two_columns ? both.column(which, 2, 12) : both.row(which, 2, 8); };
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
  if (button(page, place(0), name,
             {.look = index == deciding ? Look::primary : Look::soft, .hue = &page.theme.green, .key = "turn"})) {
    action = next;
  }
  if (button(page, place(1), words("Play again"), {.icon = icon::again})) action = Sticks::PlayAgain{};
  inside.clear(foot);
}

}  // namespace tallystick
