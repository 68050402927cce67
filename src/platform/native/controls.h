#pragma once

#include <imgui.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "screens/shell/view.h"

namespace tallystick {

// The native counterpart of the web's mirror: turns what is done to ImGui's items into input for the page.
class Controls {
 public:
  // Before each frame.
  void follow(const Layout& layout);
  // See Frame::Options.
  void operate(const Node& node, const std::function<bool()>& submit);

  // What the user has done, in order.
  std::vector<Input> inputs;

 private:
  void follow_button(const Node& node, bool pressed);
  void follow_square(const Node& node, bool pressed);
  void follow_slider(const Node& node);
  void submit_box(const Node& node);

  std::map<NodeId, int> attention_counts_;
  NodeId wants_focus_ = 0;
  bool key_since_tap_ = false;
  // The box that a keypad types into.
  NodeId last_box_ = 0;
  // What the model was last told is in that box, or last put there.
  std::string box_text_;
};

}  // namespace tallystick
