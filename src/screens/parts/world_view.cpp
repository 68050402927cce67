#include "screens/parts/world_view.h"

#include <algorithm>

#include "ui/widgets/buttons.h"

namespace tallystick {

void draw_world_choice(Page& page, const Rect& row) {
  const Group group(page, Role::radio_group, page.words("My world"), row);
  const auto count = static_cast<int>(all_worlds().size());
  const bool has_names = std::ranges::all_of(all_worlds(), [&](const World& world) {
    return button_size(page, page.words(world.name), {.art = world.art}, row.width).x - space::s <=
           row.column(0, count, space::xs).width;
  });
  for (int place = 0; const World& world : all_worlds()) {
    const bool is_chosen = &world == &page.world;
    ButtonStyle style{.look = is_chosen ? Look::primary : Look::plain,
                      .hue = &page.theme.blue,
                      .art = world.art,
                      .flags = is_chosen ? Node::chosen : 0U};
    if (!has_names) style.label = "";
    if (control(page, Role::radio, row.column(place++, count, space::xs), page.words(world.name), style))
      page.chosen_world = &world;
  }
}

}  // namespace tallystick
