#include "screens/teacher/desk/desk_view.h"

#include <algorithm>

#include "ui/pictures/emblem.h"

namespace tallystick {

void Desk::command(Kind kind, std::size_t number, std::string_view text) const {
  action = Teacher::Command{kind, number, std::string(text)};
}

void Desk::open(Teacher::Page opened, std::string_view subject) const {
  command(Kind::open, static_cast<std::size_t>(opened), subject);
}

void Desk::note(Stack& stack, std::string_view content) const {
  text(page, stack, content, {.colour = page.theme.soft_ink});
}

void Desk::pupil_link(Rect rect, const Pupil& pupil) const {
  if (rect.width > 170) draw_emblem(page, Rect::around(rect.cut_left(32, 8).centre(), 32, 32), pupil.emblem);
  page_link(rect, pupil.name, Teacher::Page::pupil, pupil.id);
}

void Desk::page_link(const Rect& rect, std::string_view name, Teacher::Page opened, std::string_view subject) const {
  const Colour colour = page.theme.blue.strong;
  const float width = std::min(page.typeface.width(name, body_size), rect.width);
  const float height = std::min(rect.height, text_height(page, name, body_size, rect.width));
  paint_text(page, rect, name, {.colour = colour});
  page.paint.box({rect.x, rect.centre().y + (height / 2) - 2, width, 1}, colour);
  Node& node = page.add(Role::button, name, {rect.x, rect.y, std::max(width, target_size), rect.height}, subject);
  node.radius = 6;
  if (page.input_for(node) != nullptr) open(opened, subject);
}

void Desk::turn_pages(Stack& stack, const Slice& slice) const {
  if (const auto turn = pager(page, stack, slice)) command(Kind::turn_page, *turn);
}

void Desk::class_choice(Stack& stack, std::string_view none, std::string_view chosen, Kind kind) const {
  const std::vector<SchoolClass> all = classes(page.shared.roster);
  if (all.empty()) return;
  std::vector<std::string> names;
  std::size_t position = all.size();
  for (const SchoolClass& school_class : all) {
    if (school_class.id == chosen) position = names.size();
    names.push_back(school_class.name);
  }
  names.emplace_back(none);
  if (const auto picked = choice(page, stack, words("Class"), names, position)) {
    command(kind, 0, *picked < all.size() ? std::string_view(all[*picked].id) : std::string_view());
  }
}

}  // namespace tallystick
