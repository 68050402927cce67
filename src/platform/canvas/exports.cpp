// Defines the `CanvasProgram` of web/calls.d.ts.

#include <utility>

#include "calls.h"
#include "platform/canvas/canvas.h"
#include "ui/render/imgui_font.h"

namespace tallystick {
namespace {

struct CanvasProgram {
  std::string font_file;
  Canvas canvas{[](Art art, int side) { return js::rasterise(static_cast<int>(art), side); }};
};

// It lives as long as this wasm program.
CanvasProgram* program = nullptr;

}  // namespace

void exported::take_font(std::string font) {
  program = new CanvasProgram{std::move(font)};
  start_imgui(program->font_file);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): calls.h hands every value over, to keep or not.
bool exported::draw(std::string drawing, float top, int width, int height, float scale, bool fresh_canvas) {
  return program->canvas.draw(read_drawing(drawing), {top, width, height, scale}, fresh_canvas);
}

}  // namespace tallystick
