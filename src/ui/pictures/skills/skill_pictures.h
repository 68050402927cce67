#pragma once

#include "learning/skills/skill_picture.h"
#include "ui/pictures/counter_pictures.h"

namespace tallystick {

// As draw_picture() does for the others.
void draw_skill_picture(Page& page, Stack& stack, const SkillPicture& picture, const PictureStyle& style = {});
void draw_skill_picture(Page& page, const Rect& rect, const SkillPicture& picture);
float least_height_of(const Page& page, const SkillPicture& picture, float width);

// The room that a scale needs at each end, and its height.
float scale_margin(const Page& page, const Scale& scale);
float scale_height(const Page& page, const Scale& scale);
// It fills the rectangle, and has no text alternative. The pins take the hues in turn.
void paint_scale(Page& page, const Rect& rect, const Scale& scale, const Hue& first, const Hue& second);
Point scale_point(const Page& page, const Rect& rect, const Scale& scale, Rational value);
std::string scale_description(const Words& words, const Scale& scale);

void draw(const Paper& paper, const Bars& bars);
void draw(const Paper& paper, const Squares& squares);
void draw(const Paper& paper, const PlaceChart& chart);
void draw(const Paper& paper, const Ringed& ringed);
void draw(const Paper& paper, const Scale& scale);
void draw(const Paper& paper, const Track& track);
void draw(const Paper& paper, const Blocks& blocks);
void draw(const Paper& paper, const Pie& pie);

inline float as_float(Rational value) { return static_cast<float>(value.top()) / static_cast<float>(value.bottom()); }

// Strong enough to tell from the card at a glance, and pale enough for ink.
inline Colour shade_of(const Hue& hue) { return mix(hue.tint, hue.strong, 0.2F); }

}  // namespace tallystick
