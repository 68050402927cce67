#include "ui/scenes/companion.h"

#include <algorithm>

#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

// As a share of the face's height.
float eye_level(Art face) {
  if (face == Art::dog_face || face == Art::monkey_face || face == Art::pig_face) return 0.45F;
  return face == Art::fox ? 0.57F : 0.52F;
}

void paint_hat(Painter& paint, const Rect& face, Art hat) {
  const bool is_clip = hat == Art::ribbon || hat == Art::hibiscus;
  const float side = face.width * (is_clip ? 0.45F : 0.66F);
  paint.picture(Rect::around(is_clip ? face.at(0.76F, 0.14F) : face.at(0.5F, 0.02F), side, side), hat);
}

}  // namespace

Companion current_companion(const Page& page) {
  const Who& who = page.shared.who;
  return Companion::of(page.shared.roster, who.pupil(who.turn.value_or(0)));
}

void draw_companion(Page& page, const Rect& rect, const Companion& companion, std::optional<double> glad_at) {
  const float side = std::min(rect.width, rect.height);
  const float hopped = glad_at ? page.motion(*glad_at, 400) : 1;
  const Rect whole = Rect::around(rect.centre(), side, side).moved(0, -side * hopped * (1 - hopped));
  const Item* hat = companion.in(Slot::hat);
  const float face_side = side * (hat != nullptr ? 0.8F : 0.92F);
  const Rect face = Rect::around(whole.at(0.5F, hat != nullptr ? 0.6F : 0.52F), face_side, face_side);
  const Art animal = companion.animal().art;
  paint_backing(page, face);
  page.paint.picture(face, animal);
  if (const Item* glasses = companion.in(Slot::glasses))
    page.paint.picture(Rect::around(face.at(0.5F, eye_level(animal)), face_side * 0.8F, face_side), glasses->art);
  if (hat != nullptr) paint_hat(page.paint, face, hat->art);
  if (const Item* toy = companion.in(Slot::toy))
    page.paint.picture(Rect::around(whole.at(0.88F, 0.8F), side * 0.44F, side * 0.44F), toy->art);
  if (glad_at) page.paint.picture(Rect::around(whole.at(0.06F, 0.16F), side * 0.4F, side * 0.4F), Art::sparkles);
}

Rect companion_says(Page& page, Stack& stack, std::string_view content, const SpeechStyle& style) {
  const Typeface& typeface = page.typeface;
  Rect room = stack.top();
  const bool is_here = style.side > 0 && !style.is_away;
  const float side = style.side + style.overhang;
  const Rect place{room.x, room.y, side, side};
  if (is_here) room.cut_left(side, space::m);
  if (is_here) draw_companion(page, place, current_companion(page), style.glad_at);

  const Point padding = style.side > 0 ? Point{space::m, space::xs} : Point{space::s, 0};
  const float mark = style.mark.empty() ? 0 : picture::mark + space::xs + space::hair;
  const float widest = room.width - (2 * padding.x) - mark;
  std::string subject = style.subject.empty() ? "" : std::string(style.subject) + "  ";
  if (typeface.width(subject + std::string(content), body_size) > widest) subject.clear();
  TextStyle words = style.words;
  if (words.shrinks) words.size = typeface.fitting_size(subject + std::string(content), words.size, widest);

  float width = 0;
  for (const std::string_view line : typeface.wrap(content, words.size, widest))
    width = std::max(width, typeface.width(line, words.size) + space::hair);
  const float lead = typeface.width(subject, words.size);
  const float height = text_height(page, content, words.size, widest) + (2 * padding.y);
  const Rect row = stack.take(std::max({style.side, height, line_height(body_size)}));
  Rect bubble = Rect::around(row.centre(), (2 * padding.x) + mark + lead + width, height);
  if (is_here) bubble.x = room.x;
  Rect inside = bubble.inset(padding.x, padding.y);
  if (!content.empty()) {
    const Colour paper = style.hue != nullptr ? style.hue->tint : page.theme.card;
    page.paint.box(bubble, paper, std::min(corner::l, height / 2));
    const Point root{bubble.x + space::s, std::min(bubble.centre().y, place.centre().y)};
    if (is_here)
      page.paint.polygon({root + Point{-space::l, space::xs}, root + Point{0, -space::s}, root + Point{0, space::s}},
                         paper);
    if (mark > 0) {
      const Point centre = inside.cut_left(picture::mark, mark - picture::mark).centre();
      const Colour ink = words.colour.value_or(page.theme.ink);
      page.paint.disc(centre, picture::mark / 2, ink);
      sketch(page.paint, Rect::around(centre, space::l, space::l), style.mark, page.theme.on_strong, ink);
    }
    if (lead > 0) page.paint.text(inside.cut_left(lead), subject, words.size, page.theme.ink);
  }
  Stack lines = Stack::in(inside);
  words.shrinks = false;
  text(page, lines, content, words);
  return place;
}

}  // namespace tallystick
