#pragma once

#include <span>
#include <string>

#include "app/shop/items.h"
#include "learning/garden/garden.h"
#include "ui/page.h"

namespace tallystick {

// The view over a garden: what has been bought for it, and the animals that have come. It sets the page's horizon.
void draw_yard(Page& page, const Rect& rect, const Garden& garden, std::span<const Item* const> items);
// Its text alternative.
std::string yard_text(const Page& page, const Garden& garden, std::span<const Item* const> items);

}  // namespace tallystick
