#include <algorithm>

#include "app/tutor_settings.h"
#include "app/words/maths_words.h"
#include "screens/opened.h"
#include "screens/target/make_the_target.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/game_pictures.h"
#include "ui/pictures/pictures.h"
#include "ui/scenes/companion.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

using TargetAction = std::optional<MakeTheTarget::Action>;

std::string points_text(const Words& words, int points) { return words.plural("{0} point", "{0} points", points); }

ButtonStyle obvious_step(const Page& page) {
  return {
      .look = Look::primary, .hue = &page.theme.green, .size = large_size, .icon = icon::play, .attention_count = 1};
}

// What two, three and four cards are worth, as pictures. Those that cannot make this target are left out.
void draw_worth(Page& page, const Rect& rect, int most_cards) {
  const int count = most_cards - 1;
  const Rect row = Rect::around(rect.centre(), std::min(rect.width, as_float(count) * picture::l), rect.height);
  std::string description;
  for (int cards = 2; cards <= most_cards; ++cards) {
    constexpr float card_width = 14;
    Rect place = row.column(cards - 2, count, 0);
    Rect fan = Rect::around(place.cut_top(picture::mark).centre(), as_float(cards) * card_width, space::l + space::xs);
    for (int card = 0; card < cards; ++card) page.paint.box(fan.cut_left(card_width - 3, 3), page.theme.blue.strong, 3);
    page.paint.text(place, points_text(page.words, points_for(cards)), body_size, page.theme.soft_ink);
    description +=
        (cards > 2 ? "; " : "") + page.words("{0} cards: {1}", cards, points_text(page.words, points_for(cards)));
  }
  describe_picture(page, row, description);
}

void draw_locked(Page& page, Stack& inside) {
  if (!page.viewport.cramped()) page.paint.picture(inside.take(picture::m), Art::locked);
  text(page, inside, page.words("Finish today's practice, and this game opens."),
       {.size = large_size, .align = Align::centre});
  link_button(page, inside.take_middle(column::side, control_size), page.words("Today's practice"),
              todays_link(page.shared, page.shared.pupil), obvious_step(page));
}

void draw_how_to_play(Page& page, Stack& inside, const MakeTheTarget& game, TargetAction& action) {
  const Words& words = page.words;
  if (!page.viewport.cramped()) page.paint.picture(inside.take(picture::m), Art::bullseye);
  text(page, inside,
       target_level(game.level).operations == 1
           ? words("Tap cards to add them up, until you make the target.")
           : words("Tap a card, a sign and another card, until you make the target."),
       {.size = page.viewport.pick(body_size, large_size), .align = Align::centre});
  if (centred_button(page, inside, words("Start"), obvious_step(page))) action = MakeTheTarget::Start{};
  text(page, inside, words("The more cards you use, the more points you get."), {.align = Align::centre});
  draw_worth(page, inside.take(control_size), cards_a_hand);
  if (game.best > 0) text(page, inside, words("Your best: {0}", game.best), {.align = Align::centre});
}

void draw_final_score(Page& page, Stack& inside, const MakeTheTarget& game, TargetAction& action) {
  const Words& words = page.words;
  const bool is_best = game.score > game.best;
  if (!page.viewport.cramped() && is_best) draw_trophy(page, inside.take(picture::l), 0, game.feedback.given_at);
  if (!page.viewport.cramped() && !is_best) draw_companion(page, inside.take(picture::m), current_companion(page));
  text(page, inside, points_text(words, game.score),
       {.size = display_size,
        .colour = page.theme.purple.strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "target"});
  text(page, inside, is_best ? words("That is your best yet!") : words("Your best: {0}", game.best),
       {.size = large_size, .align = Align::centre});
  if (!page.shared.timer.length && centred_button(page, inside, words("Play again"), obvious_step(page)))
    action = MakeTheTarget::Start{};
  text(page, inside, game.feedback.text,
       {.colour = page.theme.soft_ink, .align = Align::centre, .role = Role::status, .key = "feedback"});
}

void draw_standing(Page& page, Stack& stack, const MakeTheTarget& game) {
  const Words& words = page.words;
  Rect row = stack.take(picture::icon);
  const std::string points = points_text(words, game.score);
  const bool is_ahead = game.best > 0 && game.score > game.best;
  text(page, row.cut_left(row.share(1, 3), space::xs), points,
       {.size = large_size, .colour = is_ahead ? page.theme.green.strong : page.theme.ink, .key = "points"});
  if (game.best > 0 && stack.room() >= Width::tablet)
    text(page, row.cut_right(row.share(1, 2), space::xs), words("Your best: {0}", game.best), {.align = Align::right});
  if (game.progress >= 1)
    return text(page, row, words("Last target!"), {.colour = page.theme.orange.strong, .align = Align::centre});
  progress_bar(page, row.inset(0, space::s), words(MakeTheTarget::info.title), static_cast<int>(game.progress * 100),
               100);
}

void draw_target(Page& page, Stack& stack, const MakeTheTarget& game) {
  Rect row = stack.take(page.viewport.pick(target_size, picture::s + space::l));
  const float side = page.world.kind == World::Kind::calm ? 0 : 0.8F * row.height;
  row = Rect::around(row.centre(), std::min(row.width, column::side + side), row.height);
  const Rect corner = row.cut_left(side, side > 0 ? space::m : 0);
  page.paint.box(row, page.theme.red.tint, row.height / 2);
  if (side > 0) draw_companion(page, corner, current_companion(page), Reaction::to(game.feedback));
  text(page, row.inset(space::m, 0), page.words("Make {0}", game.deal.target),
       {.size = page.viewport.pick(title_size, display_size, display_size + space::l),
        .colour = page.theme.red.strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "target"});
  text(page, stack.take(page.viewport.pick(line_height(body_size), picture::icon)), game.prompt(page.words),
       {.size = page.viewport.pick(body_size, large_size),
        .align = Align::centre,
        .role = Role::status,
        .key = "prompt"});
}

void draw_hand(Page& page, Stack& stack, const MakeTheTarget& game, TargetAction& action) {
  const Rect row =
      stack.take_middle(column::card - picture::s, page.viewport.pick(control_size, picture::m, picture::l));
  const Group group(page, Role::group, page.words("Your cards"), row);
  for (std::size_t place = 0; place < game.hand().cards.size(); ++place) {
    const auto [value, used] = game.hand().cards[place];
    const Rect rect =
        row.column(static_cast<int>(place), cards_a_hand, page.viewport.pick(space::xs, space::s, space::l));
    if (used == 0) {
      page.paint.frame(rect, page.theme.faint, corner::m, space::hair);
      continue;
    }
    const bool is_picked = game.picked == place;
    // The first card takes the focus at the start, and then the focus stays where the child has it.
    if (button(page, rect, std::to_string(value),
               {.look = is_picked ? Look::primary : Look::soft,
                .hue = used > 1 ? &page.theme.purple : &page.theme.blue,
                .size = page.viewport.pick(title_size, display_size, display_size + space::l),
                .key = "card" + std::to_string(place),
                .flags = is_picked ? Node::chosen : 0U,
                .attention_count = place == 0 && game.is_untouched ? 1 : 0}))
      action = MakeTheTarget::PickCard{place};
  }
}

void draw_signs(Page& page, Stack& stack, const MakeTheTarget& game, TargetAction& action) {
  const std::span<const Operation> signs = target_level(game.level).signs();
  const auto count = static_cast<int>(signs.size());
  if (count == 1) return;
  const Rect row =
      stack.take_middle(as_float(count) * picture::m, page.viewport.pick(target_size, control_size, big_control_size));
  for (int place = 0; const Operation sign : signs) {
    if (button(page, row.column(place++, count, space::s), operation_name(page.words, sign),
               {.look = game.sign == sign ? Look::primary : Look::soft,
                .size = page.viewport.pick(title_size, display_size),
                .label = symbol(sign),
                .flags = game.sign == sign ? Node::chosen : 0U}))
      action = sign;
  }
}

void draw_play(Page& page, Stack& inside, const MakeTheTarget& game, TargetAction& action) {
  const Words& words = page.words;
  inside.gap = page.viewport.pick(space::xs, space::s);
  const Columns columns(inside, page.viewport.down() <= Height::low && inside.columns_of(column::name) >= 2);
  draw_standing(page, columns.left, game);
  draw_target(page, columns.left, game);
  draw_hand(page, columns.right, game, action);
  draw_signs(page, columns.right, game, action);
  const Rect row = columns.right.take_middle(column::side, target_size);
  const bool has_icons = row.width >= column::side;
  if (button(page, row.column(0, 2, space::s), words("Undo"), {.icon = has_icons ? icon::again : ""}))
    action = MakeTheTarget::Undo{};
  if (button(page, row.column(1, 2, space::s), words("New cards"), {.icon = has_icons ? icon::swap : ""}))
    action = MakeTheTarget::Skip{};
  // It comes after the cards, so that none moves when it grows.
  text(page, columns.left, game.feedback.text,
       {.size = page.viewport.pick(body_size, body_size, large_size),
        .colour = game.feedback.mood == Mood::good ? page.theme.green.strong : page.theme.blue.strong,
        .align = Align::centre,
        .role = Role::status,
        .key = "feedback",
        .attention_count = game.feedback.attention_count,
        .shrinks = true,
        .kept_lines = 1});
  if (!page.viewport.cramped()) draw_worth(page, columns.left.take(control_size), game.deal.most_cards());
}

}  // namespace

template <>
void View<MakeTheTarget>::draw(Page& page, Stack& body, const MakeTheTarget& screen, TargetAction& action) {
  using Stage = MakeTheTarget::Stage;
  if (screen.stage == Stage::loading) return;
  body.narrow(screen.stage == Stage::playing ? column::text : column::card);
  Card card(page, body);
  if (screen.stage == Stage::locked) draw_locked(page, card.inside);
  if (screen.stage == Stage::ready) draw_how_to_play(page, card.inside, screen, action);
  if (screen.stage == Stage::playing) draw_play(page, card.inside, screen, action);
  if (screen.stage == Stage::over) draw_final_score(page, card.inside, screen, action);
}

template ScreenKind kind_of<MakeTheTarget>();

}  // namespace tallystick
