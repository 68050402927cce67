#pragma once

#include <imgui.h>

#include <map>
#include <string>
#include <vector>

#include "screens/shell/view.h"

namespace tallystick {

// The native counterpart of the web's mirror: an ImGui item over each control, in the current window.
class Controls {
 public:
  // What the user did in this frame, in order. `origin` is where the page's corner is on the screen.
  std::vector<Input> submit(const Layout& layout, ImVec2 origin);

 private:
  void submit_button(const Node& node, std::vector<Input>& inputs);
  void submit_square(const Node& node, std::vector<Input>& inputs);
  void submit_box(const Node& node, std::vector<Input>& inputs);
  void follow_cues(const Layout& layout);

  std::map<NodeId, int> cues_;
  NodeId wants_focus_ = 0;
  bool key_since_tap_ = false;
  // The box that a keypad types into.
  NodeId last_box_ = 0;
  // What the model was last told is in that box, or last put there.
  std::string box_text_;
};

}  // namespace tallystick
