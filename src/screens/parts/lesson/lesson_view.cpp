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
void paint_statements(Page& page, Stack& stack, const std::vector<Statement>& statements, float size, Fit fit) {
  const auto count = static_cast<int>(statements.size());
  const bool one_row =
      (fit != Fit::roomy || page.viewport.across() <= Width::phone) &&
      std::ranges::all_of(statements, [&](const Statement& one) {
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

bool draw_lesson_words(Page& page, Stack& stack, const std::optional<ShownLesson>& shown, Fit fit) {
  const std::size_t status = page.nodes.size();
  page.add(Role::status, shown ? shown->text(page.words) : "", stack.top(), "lesson");
  if (!shown || shown->picture_alone) return false;

  const bool is_large = fit == Fit::roomy && page.viewport.across() > Width::phone && !page.viewport.cramped();
  const float size = is_large ? large_size : body_size;
  const float side = fit >= Fit::tightest ? 0 : (is_large ? picture::s : target_size);
  Rect caption = stack.top();
  const Rect teacher{caption.cut_left(side, side > 0 ? space::xs : 0).x, caption.y, side, side};
  Stack lines = Stack::in(caption, fit == Fit::roomy ? space::xs : 0);
  paint_text(page, lines, shown->idea(page.words), {.size = size, .align = Align::centre});
  paint_statements(page, lines, shown->lesson.statements, size, fit);
  caption.height = stack.take(std::max(side, lines.bottom() - caption.y)).height;
  page.nodes[status].rect = caption;
  // The mirror holds all of these words as one paragraph, which may be the taller.
  page.nodes[status].font_size = 1;
  const bool replay = side > 0 && replay_button(page, teacher);
  if (shown->has_banner) {
    const float large = is_large ? title_size : large_size;
    const Rect banner = stack.take(line_height(large) + (fit == Fit::roomy ? space::xs : 0));
    page.paint.box(banner, page.theme.green.tint, corner::m);
    text(page, banner, statement_text(shown->conclusion()),
         {.size = large, .colour = page.theme.green.strong, .align = Align::centre, .key = "lesson's fact"});
  }
  return replay;
}

std::optional<ShownLesson::Replay> draw_lesson(Page& page, Stack& stack, const ShownLesson& shown) {
  Card card(page, stack);
  card.inside.gap = page.viewport.pick(space::xs, space::xs, space::s);
  draw_picture(page, card.inside, shown.lesson.picture, {.taught_at = shown.shown_at});
  return draw_lesson_words(page, card.inside, shown, Fit::roomy) ? std::optional(ShownLesson::Replay{}) : std::nullopt;
}

}  // namespace tallystick
