#pragma once

#include <SDL.h>
#include <imgui.h>

#include <optional>
#include <string>

namespace tallystick {

// The window, its renderer and ImGui's renderer back end. The ImGui context must outlive it.
class Display {
 public:
  // On the web the size is in device pixels, and the window is the page's <canvas id="canvas">.
  Display(const char* title, int width, int height, Uint32 window_flags);
  ~Display();
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;

  // Where this is false, SDL_GetError() names the cause.
  [[nodiscard]] bool ok() const { return renderer_ != nullptr; }
  [[nodiscard]] SDL_Window* window() const { return window_; }
  [[nodiscard]] SDL_Renderer* renderer() const { return renderer_; }

  // Sets the canvas's backing store, which clears it. Its size on the page is left to CSS.
  void resize_pixels(int width, int height);
  // Shows what ImGui::Render() made, scaled by DisplayFramebufferScale.
  // With no background it draws over the last frame.
  void present(std::optional<ImU32> background);
  // Makes the window, the renderer and ImGui's textures again, on a fresh canvas after a lost WebGL context.
  // Call it between frames.
  void rebuild();

 private:
  void open();
  void close();

  std::string title_;
  int width_;
  int height_;
  Uint32 window_flags_;
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
};

}  // namespace tallystick
