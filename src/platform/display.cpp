#include "platform/display.h"

#include <imgui_impl_sdlrenderer2.h>

#include <algorithm>
#include <cmath>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace tallystick {
namespace {

// SDL_RenderSetScale would round clip rectangles to whole points, which shows at fractional pixel ratios.
void convert_to_pixels(ImDrawData& frame) {
  const ImVec2 scale = frame.FramebufferScale;
  for (ImDrawList* list : frame.CmdLists) {
    for (ImDrawVert& vertex : list->VtxBuffer) vertex.pos = {vertex.pos.x * scale.x, vertex.pos.y * scale.y};
  }
  frame.ScaleClipRects(scale);
  frame.DisplaySize = {std::ceil(frame.DisplaySize.x * scale.x), std::ceil(frame.DisplaySize.y * scale.y)};
  frame.FramebufferScale = {1, 1};
}

Uint8 channel(ImU32 colour, int shift) { return static_cast<Uint8>(colour >> shift); }

}  // namespace

Display::Display(const char* title, int width, int height, Uint32 window_flags)
    : title_(title), width_(width), height_(height), window_flags_(window_flags) {
  open();
}

Display::~Display() { close(); }

void Display::resize_pixels(int width, int height) {
  width = std::max(width, 1);
  height = std::max(height, 1);
  if (width == width_ && height == height_) return;
  width_ = width;
  height_ = height;
  if (ok()) SDL_SetWindowSize(window_, width_, height_);
}

void Display::present(std::optional<ImU32> background) {
  if (!ok()) return;
  if (background) {
    SDL_SetRenderDrawColor(renderer_, channel(*background, IM_COL32_R_SHIFT), channel(*background, IM_COL32_G_SHIFT),
                           channel(*background, IM_COL32_B_SHIFT), SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_);
  }
  if (ImDrawData* frame = ImGui::GetDrawData()) {
    convert_to_pixels(*frame);
    ImGui_ImplSDLRenderer2_RenderDrawData(frame, renderer_);
  }
  SDL_RenderPresent(renderer_);
}

void Display::rebuild() {
  close();
  open();
}

void Display::open() {
#ifdef __EMSCRIPTEN__
  // SDL sizes "#canvas" but draws on the module's canvas, and after a rebuild the two would differ.
  EM_ASM({ Module["canvas"] = document.getElementById("canvas"); });
#endif
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return;
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_ = SDL_CreateWindow(title_.c_str(), SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, width_, height_,
                             window_flags_);
  if (window_ == nullptr) return;
  // SDL falls back on its software renderer by itself.
  renderer_ = SDL_CreateRenderer(window_, -1, 0);
  if (renderer_ == nullptr) return;
  ImGui_ImplSDLRenderer2_Init(renderer_);

  // Lines drawn from the texture need bilinear filtering, which the software renderer lacks.
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer_, &info);
  ImGui::GetStyle().AntiAliasedLinesUseTex = (info.flags & SDL_RENDERER_SOFTWARE) == 0;
}

void Display::close() {
  if (renderer_ != nullptr) {
    ImGui_ImplSDLRenderer2_Shutdown();
    SDL_DestroyRenderer(renderer_);
  }
  if (window_ != nullptr) SDL_DestroyWindow(window_);
  renderer_ = nullptr;
  window_ = nullptr;
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

}  // namespace tallystick
