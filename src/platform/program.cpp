#include "platform/program.h"

#include <imgui.h>

#include <utility>

namespace tallystick {

Program::Program(Host& host, const Typeface& typeface, Startup startup) : host_(&host), typeface_(typeface) {
  for (const Effect& effect : start(model_, std::move(startup))) host_->perform(effect);
}

void Program::resize(const Viewport& viewport) {
  viewport_ = viewport;
  refresh();
}

void Program::receive(const Input& input) {
  if (const Action action = lay_out(model_, typeface_, viewport_, &input).action; action.has_value()) dispatch(action);
}

void Program::receive(Event event) { dispatch(std::move(event)); }

// Effects come before the layout, so an answer is in the journal before its feedback shows.
void Program::dispatch(const Action& action) {
  for (const Effect& effect : update(model_, action, host_->now())) host_->perform(effect);
  refresh();
}

void Program::refresh() {
  viewport_.now = host_->now().active_milliseconds;
  layout_ = lay_out(model_, typeface_, viewport_);
}

ImFont* start_imgui(std::string_view font_file) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  // The renderer will say so too, but text is measured before it starts.
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  // Glyphs land on whole pixels, where oversampling only blurs them.
  config.OversampleH = 1;
  config.OversampleV = 1;
  // ImGui only reads the bytes, though it does not declare them const.
  return io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(font_file.data()), static_cast<int>(font_file.size()),
                                        body_size, &config);
}

}  // namespace tallystick
