#include "ui/render/imgui_font.h"

#include <imgui.h>

#include <array>
#include <cmath>

#include "ui/measures.h"

namespace tallystick {
namespace {

Glyph measure_glyph(char32_t character) {
  // From 128 up ImGui reads a glyph's advance without rasterising it.
  constexpr float measuring_size = 256;
  const auto own = static_cast<ImWchar>(character);
  return {imgui_font().GetFontBaked(measuring_size, 1)->GetCharAdvance(own) * imgui_size_per_em / measuring_size,
          character < 0x7F || (character <= IM_UNICODE_CODEPOINT_MAX && imgui_font().IsGlyphInFont(own))};
}

}  // namespace

void start_imgui(std::string_view font_file) {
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
  io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(font_file.data()), static_cast<int>(font_file.size()), body_size,
                                 &config);
}

ImFont& imgui_font() { return *ImGui::GetIO().Fonts->Fonts[0]; }

Glyph imgui_glyph(char32_t character) {
  // Nearly every character is one of these.
  static std::array<Glyph, 256> latin_1{};
  if (character >= latin_1.size()) return measure_glyph(character);
  if (latin_1[character].advance == 0) latin_1[character] = measure_glyph(character);
  return latin_1[character];
}

GlyphRow glyph_row(float middle, float size) {
  const float height = std::round(size * imgui_size_per_em);
  return {std::round(middle - (height * 0.53F)), height};
}

}  // namespace tallystick
