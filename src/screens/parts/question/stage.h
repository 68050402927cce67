#pragma once

#include "ui/page.h"

namespace tallystick {

// What a screen wants beside its question.
struct StageWishes {
  // The height of its panel, in a small window and in a roomy one.
  float low_panel = target_size;
  float tall_panel = picture::xl;
  // To stay in view under the stage, in a roomy window.
  float foot = 0;
  // It stands by the verdict, unless the screen has it elsewhere.
  bool has_companion = true;
};

// Where everything stands while a question is asked. It goes by the window alone, so no key ever moves.
struct Stage {
  // The question, its help and its boxes.
  Rect card;
  // Empty in a small frame, where the device's own keyboard serves.
  Rect keys;
  // The screen's own: its counters, or how far it has come.
  Rect panel;
  bool is_roomy = false;
  // The panel is a column, and not a strip.
  bool has_tall_panel = false;

  // It takes the rest of the window from `body`, and `extra` height where even the question would not fit in that.
  static Stage take(const Viewport& viewport, Stack& body, const StageWishes& wishes, float extra);

  // The card gets their room, where they were under it.
  void take_keys_away();

  [[nodiscard]] bool has_keys() const { return keys.height > 0; }
  // Otherwise it stands beside the box.
  [[nodiscard]] bool has_check_key() const { return has_keys() && !is_roomy; }
};

// Whether the window has room for a Chromebook's layout.
bool has_roomy_stage(const Viewport& viewport, const Stack& body);

constexpr float keys_height(int rows, float key, float gap) { return (as_float(rows) * (key + gap)) - gap; }
// A lower keypad has two rows.
inline constexpr float least_for_four_rows = keys_height(4, target_size, space::xs);

}  // namespace tallystick
