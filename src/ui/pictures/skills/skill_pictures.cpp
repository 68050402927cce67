#include "ui/pictures/skills/skill_pictures.h"

#include <variant>

namespace tallystick {

void draw_skill_picture(Page& page, Stack& stack, const SkillPicture& picture, const PictureStyle& style) {
  std::visit([&](const auto& shown) { draw(Paper{page, stack, style}, shown); }, picture);
}

void draw_skill_picture(Page& page, const Rect& rect, const SkillPicture& picture) {
  draw_to_fit(page, rect, {},
              [&](Stack& stack, const PictureStyle& style) { draw_skill_picture(page, stack, picture, style); });
}

float least_height_of(const Page& page, const SkillPicture& picture, float width) {
  return height_of(page, width, 0,
                   [&](Page& trial, Stack& stack) { draw_skill_picture(trial, stack, picture, {.most_height = 0}); });
}

}  // namespace tallystick
