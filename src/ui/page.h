#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/shared.h"
#include "ui/node.h"
#include "ui/paint/painter.h"
#include "ui/paint/typeface.h"
#include "ui/theme.h"

namespace tallystick {

// The window, and what the user's system asks for.
struct Viewport {
  float width = 0;
  float height = 0;
  // A finger is the main pointer, so focusing a box brings up a keyboard.
  bool touch = false;
  bool reduced_motion = false;
  bool dark = false;
  bool more_contrast = false;
  // As Moment::active_milliseconds.
  double now = 0;

  [[nodiscard]] Width across() const { return width_class(width); }
  [[nodiscard]] Height down() const { return height_class(height); }
  [[nodiscard]] bool cramped() const { return down() == Height::cramped; }
  // So many parts of its height, for a picture that grows with the window.
  [[nodiscard]] float share(int parts, int of) const {
    return height * static_cast<float>(parts) / static_cast<float>(of);
  }
  // The measure that suits this window.
  [[nodiscard]] float pick(float if_cramped, float otherwise) const { return cramped() ? if_cramped : otherwise; }
  [[nodiscard]] float pick(float if_cramped, float on_a_phone, float otherwise) const {
    return pick(if_cramped, across() <= Width::phone ? on_a_phone : otherwise);
  }
};

// One layout of the whole page: its shapes, its nodes, and the one input that it may answer.
class Page {
 public:
  Page(const Shared& model, const Typeface& face, const Viewport& window, const Input* input);

  // A control is known from one layout to the next by `key`, or else by its name. Text and pictures are known by
  // `key`, or else by their order. The reference lasts until the next node is added.
  Node& add(Role role, std::string_view name, const Rect& rect, std::string_view key = {});
  [[nodiscard]] const Input* input_for(const Node& node) const;

  // How far a motion has come, easing from 0 to 1. Under 1 the page asks to be laid out again.
  float motion(double started, float milliseconds);

  const Shared& shared;
  const Words& words;
  const World& world;
  const Typeface& typeface;
  const Viewport& viewport;
  const Theme& theme;
  Painter paint;
  std::vector<Node> nodes;
  // Where words did not fit.
  std::vector<Point> cuts;
  bool moving = false;
  // Which of its parts the screen shows. The page scrolls to the top when that changes.
  static constexpr int most_parts = 4;
  int part = 0;
  // How far down the meadow begins, where a picture stands on it.
  std::optional<float> horizon;
  // All that a screen may ask of the shell.
  std::optional<who::ChangePupil> pupil_change;
  std::optional<who::Action> for_who;
  std::optional<signing::Action> for_relay;
  const World* chosen_world = nullptr;

 private:
  friend class Group;

  struct Parent {
    NodeId id = 0;
    std::vector<NodeId> child_keys;
  };

  const Input* input_;
  std::vector<Parent> parents_{1};
};

// How tall `draw(page, stack)` comes out at that width. Nothing is added to the page.
template <class Draw>
float height_of(const Page& page, float width, float gap, Draw draw) {
  Page trial(page.shared, page.typeface, page.viewport, nullptr);
  Stack stack{0, 0, width, gap};
  draw(trial, stack);
  return std::max(stack.bottom(), 0.0F);
}

// What is added to a page after this is made, with its top left corner at 0, 0, can be put in place at another size.
class Enlarger {
 public:
  explicit Enlarger(Page& page)
      : page_(&page), first_shape_(page.paint.shapes().size()), first_node_(page.nodes.size()) {}
  void place(Point corner, float scale) const;

 private:
  Page* page_;
  std::size_t first_shape_;
  std::size_t first_node_;
};

// While it lives, new nodes are its children.
class Group {
 public:
  Group(Page& page, Role role, std::string_view name, const Rect& rect, std::string_view key = {});
  // It reaches down to wherever the stack has got to at its end.
  Group(Page& page, Role role, std::string_view name, const Stack& stack, std::string_view key = {});
  ~Group();
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;

 private:
  Page* page_;
  std::size_t index_;
  const Stack* stack_ = nullptr;
};

struct CardStyle {
  // Tints it.
  const Hue* hue = nullptr;
  float least_height = 0;
  // In place of what suits the window.
  std::optional<float> padding;
};

// A rounded card that grows round whatever is put `inside`, and takes its place in the stack at its end.
class Card {
 public:
  Card(Page& page, Stack& stack, const CardStyle& style = {});
  ~Card();
  Card(const Card&) = delete;
  Card& operator=(const Card&) = delete;

  Stack inside;

 private:
  Page* page_;
  Stack* stack_;
  std::size_t first_shape_;
  float padding_;
  float least_height_;
};

}  // namespace tallystick
