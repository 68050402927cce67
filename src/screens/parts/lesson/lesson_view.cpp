#include "screens/parts/lesson/lesson_view.h"

#include <algorithm>

#include "app/voice.h"
#include "screens/parts/lesson/lesson_picture.h"
#include "ui/paint/sketch.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// In the picture's colours: first what the child starts from, then what changes.
void paint_statements(Page& page, Stack& stack, const std::vector<Statement>& statements, float size) {
  const bool one_row = page.viewport.across() <= Width::phone;
  const auto count = static_cast<int>(statements.size());
  Rect row;
  for (int i = 0; i < count; ++i) {
    if (i == 0 || !one_row) row = stack.take(line_height(size));
    paint_text(page, one_row ? row.column(i, count, space::xs) : row,
               statement_text(statements[static_cast<std::size_t>(i)]),
               {.size = size, .colour = (i == 0 ? page.theme.blue : page.theme.orange).strong, .align = Align::centre});
  }
}

}  // namespace

std::optional<ShownLesson::Replay> draw_lesson(Page& page, Stack& stack, const std::optional<ShownLesson>& shown) {
  std::optional<Card> card;
  if (shown) card.emplace(page, stack);
  Stack& inside = card ? card->inside : stack;
  const std::size_t status = page.nodes.size();
  page.add(Role::status, shown ? shown->text(page.words) : "", inside.top(), "lesson");
  if (!shown) return std::nullopt;
  if (shown->picture_alone) {
    draw_lesson_picture(page, inside, *shown);
    return std::nullopt;
  }

  inside.gap = page.viewport.pick(space::xs, space::xs, space::s);
  const float size = page.viewport.pick(body_size, body_size, large_size);
  const std::string idea = shown->idea(page.words);
  Rect top = inside.top();
  const Rect beside = top.cut_right(target_size, space::s);
  top.height = inside.take(std::max(target_size, text_height(page, idea, size, top.width))).height;
  paint_text(page, top, idea, {.size = size});
  page.nodes[status].rect = top;
  page.nodes[status].font_size = size;

  const bool speaks = has_voice(page.shared);
  const bool replay = button(page, {beside.x, beside.y, target_size, target_size},
                             speaks ? page.words("Read the lesson aloud") : page.words("Show the lesson again"),
                             {.look = Look::soft,
                              .hue = &page.theme.blue,
                              .icon = speaks ? icon::speaker : icon::again,
                              .label = "",
                              .flags = Node::keeps_focus});

  draw_lesson_picture(page, inside, *shown);
  paint_statements(page, inside, shown->lesson.statements, size);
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
