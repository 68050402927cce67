#include "screens/shell/move_view.h"

#include <algorithm>

#include "ui/paint/sketch.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

struct Reply {
  std::string name;
  ButtonStyle style;
  who::Action action;
};

// On one row where there is room, so that the question under it stays in view.
std::optional<who::Action> draw_card(Page& page, Stack& stack, const std::string& message,
                                     const std::vector<Reply>& replies) {
  Card card(page, stack, {.hue = &page.theme.blue});
  float buttons_width = 0;
  for (const Reply& reply : replies)
    buttons_width += button_size(page, reply.name, reply.style, card.inside.width).x + space::s;
  const Columns columns(card.inside, card.inside.width - buttons_width >= column::name, {.right = buttons_width});
  const float height = text_height(page, message, body_size, columns.left.width);
  text(page, columns.left.take(columns.beside ? std::max(height, target_size) : height), message,
       {.role = Role::status, .key = "move"});
  Flow flow(columns.right);
  std::optional<who::Action> action;
  for (const Reply& reply : replies) {
    if (button(page, flow, reply.name, reply.style)) action = reply.action;
  }
  return action;
}

std::optional<who::Action> draw_question(Page& page, Stack& stack, const Move& move, Seat seat) {
  const Words& words = page.words;
  const std::int64_t count = count_answers(move.batches);
  const std::string from = page.shared.name_of(move.from);
  const std::string to = page.shared.name_of(move.to);
  const ButtonStyle obvious{.look = Look::primary, .hue = &page.theme.blue};
  if (move.from == guest_id) {
    return draw_card(page, stack,
                     words.plural("{0} answer was just saved for {1}. Was that {2}?",
                                  "{0} answers were just saved for {1}. Was that {2}?", count, from, to),
                     {{words("Yes, move the answers"), obvious, who::MoveAnswers{seat}},
                      {words("No, leave them"), {}, who::LeaveAnswers{seat}}});
  }
  const std::string moving =
      words.plural("Move {0} answer from {1} to {2}", "Move {0} answers from {1} to {2}", count, from, to);
  return draw_card(page, stack, words("Did {0} really do the work that was saved for {1}?", to, from),
                   {{words("No, leave them"), obvious, who::LeaveAnswers{seat}}, {moving, {}, who::MoveAnswers{seat}}});
}

std::optional<who::Action> draw_outcome(Page& page, Stack& stack, const Move& move, Seat seat) {
  const Words& words = page.words;
  const std::int64_t count = count_answers(move.batches);
  const std::string message = move.to.empty()
                                  ? words.plural("{0} answer was put aside.", "{0} answers were put aside.", count)
                                  : words.plural("{0} answer now belongs to {1}.", "{0} answers now belong to {1}.",
                                                 count, page.shared.name_of(move.to));
  return draw_card(page, stack, message,
                   {{words("Undo"), {.icon = icon::again, .hint = message}, who::UndoMove{seat}},
                    {words("OK"), {}, who::LeaveAnswers{seat}}});
}

}  // namespace

std::optional<who::Action> draw_move(Page& page, Stack& stack, Seat seat) {
  const std::optional<Move>& move = page.shared.who.move(seat);
  if (!move) return std::nullopt;
  if (move->stage == Move::Stage::asked) return draw_question(page, stack, *move, seat);
  if (move->can_undo(page.shared.roster)) return draw_outcome(page, stack, *move, seat);
  if (move->stage == Move::Stage::hinted &&
      centred_button(page, stack, page.words("I worked as {0} by mistake", page.shared.name_of(move->from)),
                     {.icon = icon::swap})) {
    return who::AskToMove{seat};
  }
  return std::nullopt;
}

}  // namespace tallystick
