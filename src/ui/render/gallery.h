#pragma once

#include <string>
#include <vector>

#include "app/art.h"
#include "ui/geometry.h"

struct ImDrawList;

namespace tallystick {

// Keeps illustrations in ImGui's font texture, pixel for pixel at each size that is on show.
class Gallery {
 public:
  // Red, green, blue and alpha, row by row.
  using Rasterise = std::string (*)(Art art, int side);

  explicit Gallery(Rasterise rasterise) : rasterise_(rasterise) {}

  // In device pixels.
  void draw(ImDrawList& list, Art art, Point centre, float side);
  // Call it before a frame. Once the sizes have piled up, as when a window is dragged, it lets go of them all.
  void trim();

 private:
  struct Picture {
    Art art{};
    int side = 0;
    // In the texture.
    int place = 0;
  };

  int place_of(Art art, int side);

  Rasterise rasterise_;
  std::vector<Picture> pictures_;
  int pixels_ = 0;
};

}  // namespace tallystick
