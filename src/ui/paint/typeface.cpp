#include "ui/paint/typeface.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/utf8.h"
#include "ui/measures.h"

namespace tallystick {
namespace {

// Widths are sums of floats, so text must still fit the box that was made from its own width.
constexpr float tolerance = 0.5F;

bool is_beside_sign(std::string_view text, std::size_t space) {
  if (space == text.size()) return false;
  constexpr std::array<std::string_view, 4> signs{"+", "−", "×", "÷"};
  return std::ranges::any_of(signs, [&](std::string_view sign) {
    return text.substr(0, space).ends_with(sign) || text.substr(space + 1).starts_with(sign);
  });
}

}  // namespace

bool Typeface::lacks_a_glyph(std::string_view word) const {
  while (!word.empty()) {
    const char32_t character = take_code_point(word);
    if (character < 0x7F) continue;
    // ImGui places no combining marks.
    const bool combining = character >= 0x300 && character <= 0x36F;
    if (combining || !glyph_(character).is_in_font) return true;
  }
  return false;
}

std::vector<Typeface::Run> Typeface::runs(std::string_view line) const {
  if (borrowed_width_ == nullptr || !lacks_a_glyph(line)) return {{line}};
  // Our own punctuation and numbers stay out of a borrowed run, or a right-to-left name would turn them round.
  constexpr std::string_view breaks = " :,.!?()";
  std::vector<Run> runs;
  std::size_t done = 0;
  for (std::size_t start = line.find_first_not_of(breaks); start < line.size();) {
    const std::size_t end = std::min(line.find_first_of(breaks, start), line.size());
    if (lacks_a_glyph(line.substr(start, end - start))) {
      const std::string_view between = line.substr(done, start - done);
      if (!runs.empty() && between == " ") {
        start = done - runs.back().text.size();
        runs.pop_back();
      } else if (!between.empty()) {
        runs.push_back({between});
      }
      runs.push_back({line.substr(start, end - start), true});
      done = end;
    }
    start = line.find_first_not_of(breaks, end);
  }
  if (done < line.size()) runs.push_back({line.substr(done)});
  return runs;
}

float Typeface::width(const Run& run, float size) const {
  if (run.borrowed) return borrowed_width_(run.text) * size;
  float advance = 0;
  for (std::string_view rest = run.text; !rest.empty();) advance += glyph_(take_code_point(rest)).advance;
  return advance * size;
}

float Typeface::width(std::string_view line, float size) const {
  if (!lacks_a_glyph(line)) return width(Run{line}, size);
  float total = 0;
  for (const Run& run : runs(line)) total += width(run, size);
  return total;
}

std::size_t Typeface::fitting_length(std::string_view paragraph, float size, float widest) const {
  const auto fits = [&](std::size_t length) { return width(paragraph.substr(0, length), size) <= widest + tolerance; };
  std::size_t length = 0;
  std::size_t clear_of_signs = 0;
  while (length < paragraph.size()) {
    const std::size_t word_end = std::min(paragraph.find(' ', length + 1), paragraph.size());
    if (!fits(word_end)) break;
    length = word_end;
    if (!is_beside_sign(paragraph, length)) clear_of_signs = length;
  }
  // `7 × 8` stays on one line, unless nothing else is on it.
  if (length > 0) return clear_of_signs > 0 ? clear_of_signs : length;
  for (std::string_view rest = paragraph; !rest.empty();) {
    take_code_point(rest);
    if (length > 0 && !fits(paragraph.size() - rest.size())) break;
    length = paragraph.size() - rest.size();
  }
  const std::size_t hyphen = paragraph.substr(0, length).rfind('-');
  return hyphen == std::string_view::npos || hyphen == 0 ? length : hyphen + 1;
}

std::vector<std::string_view> Typeface::wrap(std::string_view text, float size, float widest) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t length = fitting_length(text.substr(0, text.find('\n')), size, widest);
    lines.push_back(text.substr(0, length));
    text.remove_prefix(length);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

float Typeface::fitting_size(std::string_view line, float largest, float widest) const {
  const float fitting = widest / std::max(width(line, 1), 0.01F);
  return std::max(body_size, std::floor(std::min(largest, fitting)));
}

}  // namespace tallystick
