#pragma once

#include <deque>
#include <string>

#include "platform/display.h"
#include "platform/frame.h"
#include "platform/native/controls.h"
#include "platform/native/desktop.h"
#include "platform/native/options.h"
#include "platform/native/rasterise.h"

namespace tallystick {

// The native frame loop.
class Window {
 public:
  Window(Display& display, Desktop& desktop, Program& program, const Options& options)
      : display_(&display), desktop_(&desktop), program_(&program), options_(&options) {}

  // Until the window is closed.
  void run();

 private:
  // False where the window was closed.
  bool take_system_events(bool wait);
  void pass_on_events();
  void draw_frame();
  void take_input(const Input& input);
  void ask_for_file();
  void follow_layout();

  Display* display_;
  Desktop* desktop_;
  Program* program_;
  const Options* options_;
  Controls controls_;
  Frame frame_{rasterise};
  std::deque<SDL_Event> waiting_events_;
  ImVec2 size_;

  // ImGui settles over a few frames, and then the loop sleeps.
  int frames_to_draw_ = 1;
  bool took_input_ = false;
  std::string transcript_;
  // The last frame's lines for `--places`.
  std::string places_;
  // While a file button waits for a path: its key.
  std::string file_source_;
  std::string file_path_;
  bool opens_file_popup_ = false;
};

}  // namespace tallystick
