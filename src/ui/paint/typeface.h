#pragma once

#include <string_view>
#include <vector>

namespace tallystick {

// ImGui sizes a font by its ascent plus descent, which for Comic Relief is this many ems.
inline constexpr float imgui_size_per_em = 1.393F;

struct Glyph {
  // In ems.
  float advance = 0;
  bool is_in_font = false;
};

// Measures text. Sizes are those of CSS: the height of the em.
class Typeface {
 public:
  using FindGlyph = Glyph (*)(char32_t character);
  // The width, at size 1, of text as the browser draws it.
  using BorrowedWidth = float (*)(std::string_view text);

  // Part of a line. A borrowed run has words in a script that the font lacks, and is left for the browser to draw.
  struct Run {
    std::string_view text;
    bool borrowed = false;
  };

  // Without `borrowed_width` there is no browser, and every run is the font's.
  Typeface(FindGlyph glyph, BorrowedWidth borrowed_width) : glyph_(glyph), borrowed_width_(borrowed_width) {}

  [[nodiscard]] std::vector<Run> runs(std::string_view line) const;
  [[nodiscard]] float width(const Run& run, float size) const;
  [[nodiscard]] float width(std::string_view line, float size) const;
  // Breaks at spaces and line feeds, and inside a word only where it is longer than a line.
  [[nodiscard]] std::vector<std::string_view> wrap(std::string_view text, float size, float widest) const;
  // The largest whole size, up to `largest` and no smaller than body text, at which the line fits.
  [[nodiscard]] float fitting_size(std::string_view line, float largest, float widest) const;

 private:
  [[nodiscard]] bool lacks_a_glyph(std::string_view word) const;
  [[nodiscard]] std::size_t fitting_length(std::string_view paragraph, float size, float widest) const;

  FindGlyph glyph_;
  BorrowedWidth borrowed_width_;
};

}  // namespace tallystick
