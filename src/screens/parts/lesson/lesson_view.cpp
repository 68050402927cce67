#include "screens/parts/lesson/lesson_view.h"

#include <algorithm>

#include "app/voice.h"
#include "ui/paint/sketch.h"
#include "ui/pictures/maths_pictures.h"
#include "ui/scenes/companion.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// In the picture's colours: first what the child starts from, then what changes.
void paint_statements(Page& page, Stack& stack, const std::vector<Statement>& statements, float size) {
  const auto count = static_cast<int>(statements.size());
  const bool one_row =
      page.viewport.across() <= Width::phone && std::ranges::all_of(statements, [&](const Statement& one) {
        return page.typeface.width(statement_text(one), size) < stack.top().column(0, count, space::l).width;
      });
  Rect row;
  for (int i = 0; i < count; ++i) {
    if (i == 0 || !one_row) row = stack.take(line_height(size));
    paint_text(page, one_row ? row.column(i, count, space::xs) : row,
               statement_text(statements[static_cast<std::size_t>(i)]),
               {.size = size, .colour = (i == 0 ? page.theme.blue : page.theme.orange).strong, .align = Align::centre});
  }
}

// The companion gives the lesson, and gives it again at a tap.
bool replay_button(Page& page, const Rect& rect) {
  const bool speaks = has_voice(page.shared);
  draw_companion(page, rect, current_companion(page));
  const Point badge = rect.at(0.1F, 0.9F);
  page.paint.disc(badge, picture::mark / 2, page.theme.blue.strong);
  sketch(page.paint, Rect::around(badge, space::l, space::l), speaks ? icon::speaker : icon::again,
         page.theme.on_strong, page.theme.blue.strong);
  Node& node =
      page.add(Role::button, speaks ? page.words("Read the lesson aloud") : page.words("Show the lesson again"), rect);
  node.flags = Node::keeps_focus;
  node.radius = corner::m;
  return page.input_for(node) != nullptr;
}

}  // namespace

std::optional<ShownLesson::Replay> draw_lesson(Page& page, Stack& stack, const std::optional<ShownLesson>& shown,
                                               Counting* counting) {
  std::optional<Card> card;
  if (shown) card.emplace(page, stack);
  Stack& inside = card ? card->inside : stack;
  const std::size_t status = page.nodes.size();
  page.add(Role::status, shown ? shown->text(page.words) : "", inside.top(), "lesson");
  if (!shown) return std::nullopt;
  const bool is_still = shown->picture_alone || (counting != nullptr && !counting->counted.empty());
  draw_picture(page, inside, shown->lesson.picture,
               {.taught_at = is_still ? std::nullopt : std::optional(shown->shown_at), .counting = counting});
  if (shown->picture_alone) {
    if (counting != nullptr) draw_count_button(page, inside, *counting);
    return std::nullopt;
  }

  inside.keep_close();
  inside.gap = page.viewport.pick(space::xs, space::xs, space::s);
  const float size = page.viewport.pick(body_size, body_size, large_size);
  Rect caption = inside.top();
  const float side = page.viewport.pick(target_size, target_size, picture::s);
  const Rect teacher{caption.cut_left(side, space::xs).x, caption.y, side, side};
  Stack lines = Stack::in(caption, space::xs);
  paint_text(page, lines, shown->idea(page.words), {.size = size, .align = Align::centre});
  paint_statements(page, lines, shown->lesson.statements, size);
  // The mirror holds all of these words as one paragraph, which may be the taller.
  const float paragraph = text_height(page, page.nodes[status].name, body_size, caption.width);
  caption.height = inside.take(std::max({side, lines.bottom() - caption.y, paragraph})).height;
  page.nodes[status].rect = caption;
  page.nodes[status].font_size = body_size;

  const bool replay = replay_button(page, teacher);

  if (shown->has_banner) {
    const float large = page.viewport.pick(large_size, large_size, title_size);
    const Rect banner = inside.take(line_height(large) + space::xs);
    page.paint.box(banner, page.theme.green.tint, corner::m);
    text(page, banner, statement_text(shown->conclusion()),
         {.size = large, .colour = page.theme.green.strong, .align = Align::centre, .key = "lesson's fact"});
  }
  return replay ? std::optional(ShownLesson::Replay{}) : std::nullopt;
}

}  // namespace tallystick
