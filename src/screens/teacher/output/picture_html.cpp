#include "screens/teacher/output/picture_html.h"

#include "ui/render/stand_in.h"

namespace tallystick {

std::string picture_html(const Words& words, float width, const std::function<void(Page&, Stack&)>& paint) {
  Shared paper;
  paper.words = words;
  // No font is at hand, so a letter is taken to be as wide as a digit, or half that.
  const Typeface typeface(
      [](char32_t character) {
        return Glyph{std::u32string_view(U".,ilrft ").find(character) == std::u32string_view::npos ? 0.6F : 0.3F, true};
      },
      nullptr);
  const Viewport viewport;
  Page page(paper, typeface, viewport, nullptr);
  Stack stack{0, 0, width, 0};
  paint(page, stack);
  const auto whole = [](float size) { return std::to_string(static_cast<int>(size)); };
  return "<svg fill=none viewBox='0 0 " + whole(width) + ' ' + whole(stack.y) + "'>" +
         stand_in_svg(page.paint.shapes(), page.theme, {}) + "</svg>";
}

}  // namespace tallystick
