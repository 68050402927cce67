#include "ui/render/gallery.h"

#include <imgui.h>

#include <cmath>
#include <cstring>

namespace tallystick {
namespace {

constexpr int most_pixels = 2'000'000;

}  // namespace

int Gallery::place_of(Art art, int side) {
  for (const Picture& picture : pictures_) {
    if (picture.art == art && picture.side == side) return picture.place;
  }
  const std::string pixels = rasterise_(art, side);
  const std::size_t row_bytes = 4 * static_cast<std::size_t>(side);
  if (pixels.size() != row_bytes * static_cast<std::size_t>(side)) return ImFontAtlasRectId_Invalid;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontAtlasRect rect;
  const int place = atlas.AddCustomRect(side, side, &rect);
  if (place == ImFontAtlasRectId_Invalid) return place;
  for (int row = 0; row < side; ++row)
    std::memcpy(atlas.TexData->GetPixelsAt(rect.x, rect.y + row), &pixels[static_cast<std::size_t>(row) * row_bytes],
                row_bytes);
  pictures_.push_back({art, side, place});
  pixels_ += side * side;
  return place;
}

void Gallery::draw(ImDrawList& list, Art art, Point centre, float side) {
  side = std::round(side);
  const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontAtlasRect rect;
  if (side < 1 || !atlas.GetCustomRect(place_of(art, static_cast<int>(side)), &rect)) return;
  const ImVec2 corner{std::round(centre.x - (side / 2)), std::round(centre.y - (side / 2))};
  list.AddImage(atlas.TexRef, corner, {corner.x + side, corner.y + side}, rect.uv0, rect.uv1);
}

void Gallery::trim() {
  if (pixels_ < most_pixels) return;
  for (const Picture& picture : pictures_) ImGui::GetIO().Fonts->RemoveCustomRect(picture.place);
  pictures_.clear();
  pixels_ = 0;
}

}  // namespace tallystick
