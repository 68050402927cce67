#include "ui/page.h"

#include <algorithm>

namespace tallystick {
namespace {

constexpr float card_lip = 3;

const Theme& theme_for(const Shared& shared, const Viewport& viewport) {
  const std::string& chosen = shared.preferences.theme;
  const bool is_automatic = chosen != "light" && chosen != "dark";
  if (chosen == "contrast" || (is_automatic && viewport.more_contrast)) return contrast_theme();
  if (shared.world->kind == World::Kind::space) return space_theme(chosen != "light");
  const bool is_dark = is_automatic ? viewport.dark : chosen == "dark";
  if (shared.world->kind == World::Kind::calm) return calm_theme(is_dark);
  return is_dark ? dark_theme() : light_theme();
}

// A step of FNV-1a. ImGui's own hash would give `###` in a name a meaning.
NodeId hashed(NodeId hash, unsigned value) { return (hash ^ value) * 16'777'619U; }

bool is_known_by_name(Role role) { return role == Role::group || (role >= Role::button && role <= Role::grid); }

}  // namespace

Page::Page(const Shared& model, const Typeface& face, const Viewport& window, const Input* input)
    : shared(model),
      words(model.words),
      world(*model.world),
      typeface(face),
      viewport(window),
      theme(theme_for(model, window)),
      paint(face, model.illustrations),
      input_(input) {}

Node& Page::add(Role role, std::string_view name, const Rect& rect, std::string_view key) {
  Parent& parent = parents_.back();
  NodeId id = hashed(parent.id + 2'166'136'261U, static_cast<unsigned>(role));
  for (const char byte : key.empty() && is_known_by_name(role) ? name : key) {
    id = hashed(id, static_cast<unsigned char>(byte));
  }
  const auto namesakes = static_cast<unsigned>(std::ranges::count(parent.child_keys, id));
  parent.child_keys.push_back(id);
  id = hashed(hashed(id, 0x100), namesakes);
  nodes.push_back({.id = id, .parent = parent.id, .role = role, .rect = rect, .name = std::string(name)});
  if (is_pressable(role) || is_box(role) || role == Role::progress)
    paint.shapes().push_back({.kind = Shape::Kind::faceless, .rect = rect, .node = id});
  return nodes.back();
}

const Input* Page::input_for(const Node& node) const {
  return input_ != nullptr && input_->node == node.id ? input_ : nullptr;
}

float Page::motion(double started, float milliseconds) {
  const auto left = static_cast<float>(1 - ((viewport.now - started) / milliseconds));
  if (viewport.reduced_motion || left <= 0 || left > 1) return 1;
  moving = true;
  return 1 - (left * left * left);
}

void Enlarger::place(Point corner, float scale) const {
  const auto enlarge = [&](Rect& rect) {
    rect = {corner.x + (rect.x * scale), corner.y + (rect.y * scale), rect.width * scale, rect.height * scale};
  };
  for (Shape& shape : std::span(page_->paint.shapes()).subspan(first_shape_)) {
    enlarge(shape.rect);
    shape.size *= scale;
    shape.thickness *= scale;
    for (Point& point : shape.points) point = corner + (point * scale);
  }
  for (Node& node : std::span(page_->nodes).subspan(first_node_)) {
    enlarge(node.rect);
    node.font_size *= scale;
    node.radius *= scale;
  }
}

Group::Group(Page& page, Role role, std::string_view name, const Rect& rect, std::string_view key)
    : page_(&page), index_(page.nodes.size()) {
  page.parents_.push_back({page.add(role, name, rect, key).id});
}

Group::Group(Page& page, Role role, std::string_view name, const Stack& stack, std::string_view key)
    : Group(page, role, name, stack.top(), key) {
  stack_ = &stack;
}

Group::~Group() {
  page_->parents_.pop_back();
  Rect& rect = page_->nodes[index_].rect;
  if (stack_ != nullptr) rect.height = std::max(0.0F, stack_->bottom() - rect.y);
}

Card::Card(Page& page, Stack& stack, const CardStyle& style)
    : page_(&page),
      stack_(&stack),
      first_shape_(page.paint.shapes().size()),
      padding_(style.padding.value_or(page.viewport.pick(space::s, space::m, space::l))),
      least_height_(style.least_height) {
  inside = Stack::in(stack.top().inset(padding_), page.viewport.pick(space::xs, space::m));
  const Theme& theme = page.theme;
  page.paint.box({}, style.hue != nullptr ? mix(style.hue->tint, style.hue->strong, 0.35F) : theme.faint, corner::l);
  page.paint.box({}, style.hue != nullptr ? style.hue->tint : theme.card, corner::l - space::hair);
}

Card::~Card() {
  Rect whole = stack_->take(std::max(least_height_, inside.bottom() + padding_ - stack_->y));
  std::vector<Shape>& shapes = page_->paint.shapes();
  shapes[first_shape_ + 1].rect = whole.inset(space::hair);
  whole.height += card_lip;
  shapes[first_shape_].rect = whole;
}

}  // namespace tallystick
