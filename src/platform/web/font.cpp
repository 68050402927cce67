#include "platform/web/font.h"

#include <array>
#include <utility>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <imstb_truetype.h>

namespace tallystick {
namespace {

struct Font {
  std::string file;
  stbtt_fontinfo tables{};
  // Nearly every character is one of these.
  std::array<Glyph, 256> latin_1{};

  [[nodiscard]] Glyph look_up(char32_t character) const {
    const int index = stbtt_FindGlyphIndex(&tables, static_cast<int>(character));
    int advance = 0;
    stbtt_GetGlyphHMetrics(&tables, index, &advance, nullptr);
    return {static_cast<float>(advance) * stbtt_ScaleForPixelHeight(&tables, imgui_size_per_em), index != 0};
  }
};

// It lives as long as this wasm program.
Font* font = nullptr;

}  // namespace

Typeface::FindGlyph open_font(std::string file) {
  font = new Font{std::move(file)};
  stbtt_InitFont(&font->tables, reinterpret_cast<const unsigned char*>(font->file.data()), 0);
  for (char32_t character = ' '; character < font->latin_1.size(); ++character)
    font->latin_1[character] = font->look_up(character);
  return [](char32_t character) {
    return character < font->latin_1.size() ? font->latin_1[character] : font->look_up(character);
  };
}

}  // namespace tallystick
