#include "screens/sticks/pile_view.h"

#include <algorithm>

#include "ui/paint/sketch.h"
#include "ui/pictures/pictures.h"

namespace tallystick {
namespace {

// More than this would look like part of the pile.
constexpr int most_gone_drawn = 20;

float piece_width(const Page& page, const Pile::Piece& piece) {
  return piece.sticks == 1
             ? target_size
             : std::max(control_size, page.typeface.width(std::to_string(piece.sticks), body_size) + space::xl);
}

void draw_loose_stick(Page& page, const Rect& rect, std::size_t index, const Hue& hue) {
  const float lean = static_cast<float>(static_cast<int>(index * 7 % 5) - 2) * rect.height / 60;
  draw_stick(page, rect.at(0.5F, 0) + Point{lean, 8}, rect.at(0.5F, 1) + Point{-lean, -8}, 14, hue);
}

void draw_bundle(Page& page, const Rect& rect, int sticks, const Hue& hue) {
  const int drawn = static_cast<int>(rect.width / 10);
  for (int stick = 0; stick < drawn; ++stick) {
    const float across = 0.17F + (0.66F * static_cast<float>(stick) / static_cast<float>(drawn - 1));
    const auto stagger = static_cast<float>(stick % 2 * 4);
    draw_stick(page, rect.at(across, 0) + Point{0, 6 + stagger}, rect.at(across, 1) + Point{0, stagger - 10}, 9, hue);
  }
  const Rect band = Rect::around(rect.centre(), rect.width - 8, 26);
  page.paint.box(band, hue.strong, 7);
  page.paint.text(band, std::to_string(sticks), body_size, page.theme.on_strong);
}

// A picked piece is lifted and ticked, as well as coloured.
void draw_piece(Page& page, const Rect& place, const Pile::Piece& piece, std::size_t index, const Hue& hue) {
  const Rect drawing{place.x, place.y + (piece.picked ? 0.0F : 14.0F), place.width, place.height - 18};
  if (piece.sticks == 1) {
    draw_loose_stick(page, drawing, index, hue);
  } else {
    draw_bundle(page, drawing, piece.sticks, hue);
  }
  if (piece.picked)
    sketch(page.paint, Rect::around(place.at(0.5F, 1) + Point{0, -9}, 16, 16), icon::tick, hue.strong, page.theme.card);
}

std::optional<std::size_t> draw_pieces(Page& page, Stack& stack, const Pile& pile, int gone, bool tappable) {
  const Theme& theme = page.theme;
  const std::vector<Pile::Piece>& pieces = pile.pieces();
  const bool loose = pieces.empty() || pieces.front().sticks == 1;
  const int a_row = std::max(1, static_cast<int>((stack.width - 1) / target_size));
  // Sticks that are gone get no row of their own.
  const int spare_places = (a_row - (static_cast<int>(pieces.size()) % a_row)) % a_row;
  if (!loose || gone > std::min(most_gone_drawn, spare_places)) gone = 0;
  float total_width = target_size * static_cast<float>(gone);
  for (const Pile::Piece& piece : pieces) total_width += piece_width(page, piece);
  const float rows = total_width / stack.width;
  const float alone = std::clamp(page.viewport.share(1, 5), picture::m, picture::xl);
  const float among_few = std::clamp(page.viewport.share(1, 9), picture::s, picture::m);
  const float height = page.viewport.pick(picture::s, rows <= 1 ? alone : (rows <= 3 ? among_few : picture::s));

  Stack table = stack;
  table.narrow(std::min(total_width, loose ? target_size * static_cast<float>(a_row) : total_width) + 1);
  Flow flow(table, 0);
  std::optional<std::size_t> tapped;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Pile::Piece& piece = pieces[i];
    const Rect place = flow.take(piece_width(page, piece), height);
    const Hue picked{theme.green.strong, mix(theme.green.tint, theme.green.strong, 0.4F)};
    draw_piece(page, place, piece, i, piece.picked ? picked : theme.wood);
    if (!tappable) continue;
    Node& node = page.add(Role::button,
                          piece.sticks == 1 ? page.words("Stick") : page.words("Bundle of {0}", piece.sticks), place);
    // The keyboard has the box, and needs no Tab stop for each stick.
    node.flags = Node::keeps_focus | (piece.picked ? Node::chosen : 0U);
    node.radius = corner::m;
    if (page.input_for(node) != nullptr) tapped = i;
  }
  for (std::size_t i = 0; i < static_cast<std::size_t>(gone); ++i) {
    draw_piece(page, flow.take(target_size, height), {.sticks = 1}, pieces.size() + i, {theme.faint, theme.card});
  }
  stack.clear(table);
  return tapped;
}

}  // namespace

std::optional<std::size_t> draw_pile(Page& page, Stack& stack, const Pile& pile, int gone) {
  const Group group(page, Role::group, page.words("Sticks on the table"), stack);
  return draw_pieces(page, stack, pile, gone, true);
}

void draw_pile_picture(Page& page, Stack& stack, const Pile& pile, std::string_view description) {
  Rect area = stack.top();
  draw_pieces(page, stack, pile, 0, false);
  area.height = stack.bottom() - area.y;
  describe_picture(page, area, description);
}

}  // namespace tallystick
