#include "screens/parts/age_view.h"

#include "learning/path/placement.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/text.h"

namespace tallystick {

std::optional<int> draw_ages(Page& page, Stack& body, std::string_view question, std::optional<int> told) {
  constexpr int ages = oldest_age - youngest_age + 1;
  Card card(page, body, {.hue = &page.theme.gold});
  Stack& inside = card.inside;
  const Group group(page, Role::group, question, inside);
  text(page, inside, question, {.size = page.viewport.pick(body_size, large_size), .align = Align::centre});
  const int columns = inside.columns_of(target_size) >= ages ? ages : (ages + 1) / 2;
  std::optional<int> pressed;
  Flow flow(inside);
  for (int age = youngest_age; age <= oldest_age; ++age) {
    if (button(page, flow.take_cell(columns, page.viewport.pick(target_size, control_size)), std::to_string(age),
               {.look = age == told ? Look::primary : Look::plain,
                .hue = &page.theme.blue,
                .size = title_size,
                .flags = age == told ? Node::chosen : 0U})) {
      pressed = age;
    }
  }
  return pressed;
}

}  // namespace tallystick
