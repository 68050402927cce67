// Somebody at a Chromebook, who reads the screen and uses its controls.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "platform/tab.h"

namespace tallystick {

class User {
 public:
  User(MemoryStore& store, const Typeface& typeface) : tab(store, typeface) {}

  [[nodiscard]] const Shared& shared() const { return tab.program->model().shared; }
  [[nodiscard]] const std::vector<Node>& nodes() const { return tab.program->layout().nodes; }

  // Each node's name, between bars.
  [[nodiscard]] std::string screen_text() const {
    std::string text = "|";
    for (const Node& node : nodes()) {
      if (!node.name.empty()) text += node.name + "|";
    }
    return text;
  }

  // The first whose name starts so, after passing over some that do.
  [[nodiscard]] const Node* control(std::string_view start, std::ptrdiff_t passed = 0) const {
    const auto found = std::ranges::find_if(nodes(), [&](const Node& node) {
      return (is_pressable(node.role) || is_box(node.role)) && node.name.starts_with(start) && passed-- == 0;
    });
    return found == nodes().end() ? nullptr : &*found;
  }

  [[nodiscard]] const Node& needed(std::string_view start, std::ptrdiff_t passed = 0) const {
    const Node* node = control(start, passed);
    REQUIRE_MESSAGE(node != nullptr, "no ", std::string(start), " at: ", screen_text());
    return *node;
  }

  void load(std::uint64_t entropy) {
    tab.load(entropy);
    tab.program->resize({1366, 650});
    tab.settle();
  }

  void give(const Input& input, int after_milliseconds) {
    tab.moment.active_milliseconds += after_milliseconds;
    tab.moment.unix_seconds += after_milliseconds / 1000;
    tab.program->receive(input);
    tab.settle();
  }

  void type(std::string_view box, const std::string& text) { give({needed(box).id, Input::Kind::edit, text}, 2000); }

  Tab tab;
};

}  // namespace tallystick
