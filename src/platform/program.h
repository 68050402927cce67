#pragma once

#include <optional>

#include "screens/shell/model.h"
#include "screens/shell/view.h"
#include "ui/double_tap.h"

namespace tallystick {

// What differs between the web and the desktop.
class Host {
 public:
  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() = default;

  virtual Moment now() = 0;
  // A reply goes to Program::receive later, never from within this call.
  virtual void perform(const Effect& effect) = 0;
};

// The loop that both builds share: input, action, update, effects, layout.
class Program {
 public:
  Program(Host& host, const Typeface& typeface, Startup startup);

  void resize(const Viewport& viewport);
  // False for a stray second tap, which must do nothing: nor may the platform follow a link or ask for a file.
  bool receive(const Input& input);
  void receive(Event event);
  // Lays the page out again, for the next frame of a motion.
  void refresh();

  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }

 private:
  void dispatch(const Action& action);

  Host* host_;
  Typeface typeface_;
  Viewport viewport_;
  Model model_;
  Layout layout_;
  std::optional<FirstTap> last_tap_;
};

}  // namespace tallystick
