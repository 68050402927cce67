#include "ui/pictures/game_pictures.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/pictures/pictures.h"
#include "ui/scenes/companion.h"
#include "ui/widgets/text.h"

namespace tallystick {
namespace {

// The illustrations' own brights.
constexpr std::array confetti{Colour{0xF8312F}, Colour{0xFCD53F}, Colour{0x00D26A}, Colour{0x26C9FC}, Colour{0xFF6DC6}};
constexpr int confetti_pieces = 36;
// The golden angle spreads the pieces evenly, as seeds in a sunflower.
constexpr float golden_angle = 2.39996F;

}  // namespace

const Hue& player_hue(const Page& page, std::size_t player) {
  return player == 0 ? page.theme.blue : page.theme.purple;
}

void paint_confetti(Page& page, const Rect& rect, float grown) {
  const float across = std::min(rect.width / 2, rect.height * 2.2F) - 6;
  const float down = (rect.height / 2) - 6;
  const int pieces = rect.height < picture::m ? confetti_pieces / 2 : confetti_pieces;
  for (int piece = 0; piece < pieces; ++piece) {
    const float angle = static_cast<float>(piece) * golden_angle;
    const float reach = grown * (0.55F + (0.45F * static_cast<float>(piece) / static_cast<float>(pieces)));
    const Point place = rect.centre() + (Point{std::cos(angle) * across, std::sin(angle) * down} * reach);
    page.paint.line(place, place + (Point{std::sin(angle * 3), std::cos(angle * 3)} * 6),
                    confetti[static_cast<std::size_t>(piece) % confetti.size()], 6);
  }
}

void draw_trophy(Page& page, const Rect& rect, Seat winner, double won_at) {
  paint_confetti(page, rect, page.motion(won_at, 600));
  const float side = std::min(rect.height * 0.86F, rect.width / 2);
  const Shared& shared = page.shared;
  draw_companion(page, Rect::around(rect.centre() + Point{-0.42F * side, 0}, side, side),
                 Companion::of(shared.roster, shared.who.pupil(winner)), Reaction{won_at});
  page.paint.picture(Rect::around(rect.centre() + (Point{0.48F, 0.08F} * side), side * 0.8F, side), Art::trophy);
}

void draw_score(Page& page, Stack& stack, std::string_view label, int count, const Hue& hue, bool beside) {
  const std::size_t plaque = page.paint.shapes().size();
  page.paint.box({}, hue.tint, corner::m);
  Rect area = stack.top().inset(space::m, space::s);
  // A long tally takes more room, and past half it goes under the words.
  const float tally_width = Tally::of(count, beside ? area.share(2, 7) : area.width).width;
  beside = beside && tally_width <= area.share(1, 2);
  Rect marks = area.cut_right(beside ? std::max(tally_width, area.share(2, 7)) : 0);
  Stack words = Stack::in(area, space::xs);
  // With no marks under them, the words sit in the middle of the same plaque.
  const float drop = beside || count > 0 ? 0 : (picture::mark + words.gap) / 2;
  words.y += drop;
  text(page, words, label,
       {.size = beside && stack.width < column::side ? body_size : large_size,
        .colour = hue.strong,
        .align = beside ? Align::left : Align::centre,
        .shrinks = true});
  marks.height = picture::mark;
  if (!beside) {
    // The marks start from the left, so the space round them is trimmed.
    marks = words.take(picture::mark - drop);
    marks = Rect::around(marks.centre(), Tally::of(count, marks.width).width + space::hair, marks.height);
  }
  draw_tally(page, marks, count, hue.strong);
  page.paint.shapes()[plaque].rect = stack.take(words.bottom() + space::s - stack.y);
}

}  // namespace tallystick
