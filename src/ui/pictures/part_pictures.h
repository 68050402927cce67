// The pictures of fractions, decimals and place value.
#pragma once

#include "ui/pictures/counter_pictures.h"

namespace tallystick {

void draw(const Paper& paper, const Bars& bars);
void draw(const Paper& paper, const Squares& squares);
void draw(const Paper& paper, const PlaceChart& chart);
void draw(const Paper& paper, const Ringed& ringed);

}  // namespace tallystick
