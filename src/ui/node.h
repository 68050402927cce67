#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "ui/geometry.h"

namespace tallystick {

// web/mirror/elements.js lists the same roles in the same order.
enum class Role : std::uint8_t {
  banner,
  main,
  group,
  // What comes into it is read out.
  notices,
  title,
  heading,
  text,
  // Read out when it changes.
  status,
  picture,
  progress,
  button,
  link,
  text_box,
  number_box,
  secret_box,
  text_area,
  radio_group,
  radio,
  check_box,
  file,
  table,
  grid,
  row,
  column_header,
  row_header,
  cell,
  grid_cell,
  slider,
};

constexpr bool is_box(Role role) { return role >= Role::text_box && role <= Role::text_area; }

constexpr bool is_pressable(Role role) {
  return role == Role::button || role == Role::link || role == Role::radio || role == Role::check_box ||
         role == Role::file || role == Role::grid_cell || role == Role::slider;
}

using NodeId = std::uint32_t;

// What a widget says of itself. Each control is an ImGui item, and on the web each node is an HTML element too.
struct Node {
  // The flags. web/mirror/elements.js has the same values.
  // A chosen radio, a ticked box, or the current one of a set of buttons.
  static constexpr unsigned chosen = 1U << 0U;
  // No Tab stop, and a tap leaves the focus where it is.
  static constexpr unsigned keeps_focus = 1U << 1U;
  // A box whose keypad is on the screen, so that the device's own keyboard stays away.
  static constexpr unsigned has_keypad = 1U << 2U;
  static constexpr unsigned read_only = 1U << 3U;
  static constexpr unsigned several_files = 1U << 4U;
  static constexpr unsigned new_tab = 1U << 5U;
  static constexpr unsigned centred = 1U << 6U;
  // Its words end in `…`, so a tooltip gives them whole.
  static constexpr unsigned cut_short = 1U << 7U;
  // A box that is one square of a grid. The view paints its text, and what is typed comes as keys. The `chosen` one is
  // the grid's Tab stop.
  static constexpr unsigned square = 1U << 8U;
  // A box or a cell that is pressed when it takes the focus.
  static constexpr unsigned tells_focus = 1U << 9U;
  static constexpr unsigned invalid = 1U << 10U;
  // A control with no edge, which is not shaded under the pointer.
  static constexpr unsigned bare = 1U << 11U;

  // The same from one layout to the next.
  NodeId id = 0;
  NodeId parent = 0;
  Role role = Role::text;
  unsigned flags = 0;
  Rect rect;
  std::string name;
  // A box's text, a link's target, a file button's key, a bar's percentage, a column's sort order, or a slider's
  // position and its last, as in `3/10`.
  std::string value;
  // What an empty box shows, or what more a screen reader says of a control.
  std::string hint;
  float font_size = 0;
  float radius = 0;
  // Unless it is 0, a control takes the focus when this changes or first appears, and a status is read out again.
  int attention_count = 0;
};

// A press by a finger or a mouse.
struct Tap {
  // In the window, however far the page has scrolled.
  Point spot;
  // Whether a key was pressed since the last tap.
  bool follows_key = false;
};

// What the user did to a node.
struct Input {
  enum class Kind : std::uint8_t { press, edit, submit, key };

  NodeId node = 0;
  Kind kind = Kind::press;
  // The whole text of an edited box, or a slider's position.
  // For a key, what was typed, or `Backspace`, `ArrowUp` and the like.
  std::string text;
  std::optional<Tap> tap;
};

}  // namespace tallystick
