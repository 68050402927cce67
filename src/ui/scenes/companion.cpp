#include "ui/scenes/companion.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

// As a share of the face's height.
float eye_level(Art face) {
  if (face == Art::dog_face || face == Art::monkey_face || face == Art::pig_face || face == Art::robot) return 0.45F;
  return face == Art::fox ? 0.57F : 0.52F;
}

void paint_hat(Painter& paint, const Rect& face, Art hat) {
  const bool is_clip = hat == Art::ribbon || hat == Art::hibiscus;
  const float side = face.width * (is_clip ? 0.45F : 0.66F);
  paint.picture(Rect::around(is_clip ? face.at(0.76F, 0.14F) : face.at(0.5F, 0.02F), side, side), hat);
}

// As shares of its size. Each move ends where it began.
Point offset_of(Reaction::Move move, float done) {
  const float turn = std::sin(6.283F * done);
  const float arch = done * (1 - done);
  const std::array<Point, 5> offsets{
      {{0, -arch}, {0.14F * turn, 0}, {0, -0.18F * std::abs(turn)}, {0.2F * turn, -arch}, {0, 0.3F * arch}}};
  return done < 1 ? offsets[static_cast<std::size_t>(move)] : Point{};
}

}  // namespace

std::optional<Reaction> Reaction::to(const Feedback& feedback) {
  constexpr std::array signs{Art::sparkles,     Art::thumbs_up,    Art::musical_notes,
                             Art::party_popper, Art::glowing_star, Art::flexed_biceps,
                             Art::fire,         Art::high_voltage, Art::four_leaf_clover};
  constexpr std::size_t glad_moves = 4;
  if (!feedback.is_verdict()) return std::nullopt;
  if (feedback.mood == Mood::bad) return Reaction{feedback.given_at, Art::light_bulb, Move::nod};
  const auto turn = static_cast<std::size_t>(feedback.attention_count);
  return Reaction{feedback.given_at, signs[turn % signs.size()], static_cast<Move>(turn % glad_moves)};
}

Companion current_companion(const Page& page) {
  const Who& who = page.shared.who;
  return Companion::of(page.shared.roster, who.pupil(who.turn.value_or(0)));
}

void draw_companion(Page& page, const Rect& rect, const Companion& companion, std::optional<Reaction> reaction) {
  const bool is_calm = page.world.kind == World::Kind::calm;
  if (is_calm) reaction.reset();
  const float side = std::min(rect.width, rect.height);
  const Point offset =
      reaction ? offset_of(reaction->move, page.motion(reaction->at, answer_motion_milliseconds)) : Point{};
  const Rect whole = Rect::around(rect.centre() + (offset * side), side, side);
  const Item* hat = companion.in(Slot::hat);
  const bool has_helmet = page.world.kind == World::Kind::space;
  const float face_side = side * (hat != nullptr || has_helmet ? 0.76F : 0.92F);
  const Rect face = Rect::around(whole.at(0.5F, hat != nullptr ? 0.6F : 0.52F), face_side, face_side);
  const Art animal = companion.animal(page.world).art;
  if (has_helmet)
    sketch(page.paint, face.inset(-0.14F * face_side), "o50 50 50 O50 50 45 a4 50 50 39 200 240", Colour{0xFFFFFF},
           Colour{0xA8DCFF});
  if (!has_helmet) paint_backing(page, face);
  page.paint.picture(face, animal);
  if (const Item* glasses = companion.in(Slot::glasses))
    page.paint.picture(Rect::around(face.at(0.5F, eye_level(animal)), face_side * 0.8F, face_side), glasses->art);
  if (hat != nullptr) paint_hat(page.paint, face, hat->art);
  if (const Item* toy = companion.in(Slot::toy))
    page.paint.picture(Rect::around(whole.at(0.88F, 0.8F), side * 0.44F, side * 0.44F), toy->art);
  if (reaction) page.paint.picture(Rect::around(whole.at(0.98F, 0.14F), side * 0.46F, side * 0.46F), reaction->sign);
}

Rect companion_says(Page& page, Stack& stack, std::string_view content, const SpeechStyle& style) {
  const Typeface& typeface = page.typeface;
  Rect room = stack.top();
  const bool is_here = style.side > 0 && !style.is_away;
  const Rect place{room.x, room.y, style.side, style.side};
  if (is_here) room.cut_left(style.side, space::m);
  if (is_here) draw_companion(page, place, current_companion(page), style.reaction);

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
