#include "core/utf8.h"

#include <algorithm>
#include <array>

namespace tallystick {

char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return replacement_character;
  const std::size_t followers = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  if (text.size() < followers) return replacement_character;
  char32_t code_point = lead & (0x3FU >> followers);
  for (const char follower : text.substr(0, followers)) {
    const auto byte = static_cast<unsigned char>(follower);
    if ((byte & 0xC0U) != 0x80U) return replacement_character;
    code_point = (code_point << 6U) | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
  const bool surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
  if (code_point < smallest[followers] || code_point > 0x10FFFF || surrogate) return replacement_character;
  text.remove_prefix(followers);
  return code_point;
}

void append_code_point(std::string& text, char32_t code_point) {
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  unsigned followers = 1U + (code_point >= 0x800 ? 1U : 0U) + (code_point >= 0x10000 ? 1U : 0U);
  text += static_cast<char>((0xFF80U >> followers) | (code_point >> (6 * followers)));
  while (followers-- > 0) text += static_cast<char>(0x80U | ((code_point >> (6 * followers)) & 0x3FU));
}

std::size_t count_code_points(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_code_point(text);
  return count;
}

std::string first_code_points(std::string_view text, std::size_t count) {
  std::string start;
  for (; count > 0 && !text.empty(); --count) append_code_point(start, take_code_point(text));
  return start;
}

bool is_space(char32_t code_point) {
  constexpr std::u32string_view spaces = U" \t\n\v\f\r\u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u3000";
  return (code_point >= 0x2000 && code_point <= 0x200A) || spaces.find(code_point) != std::u32string_view::npos;
}

bool is_invisible(char32_t code_point) {
  return (code_point >= 0x200B && code_point <= 0x200F) || (code_point >= 0x202A && code_point <= 0x202E) ||
         (code_point >= 0x2060 && code_point <= 0x2069) || code_point == 0x061C || code_point == 0xFEFF ||
         code_point == 0x00AD;
}

std::string_view trim(std::string_view text) {
  std::size_t start = text.size();
  std::size_t end = text.size();
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t position = text.size() - rest.size();
    const char32_t code_point = take_code_point(rest);
    if (is_space(code_point) || is_invisible(code_point)) continue;
    start = std::min(start, position);
    end = text.size() - rest.size();
  }
  return text.substr(start, end - start);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (const std::string_view piece = trim(text.substr(0, end)); !piece.empty()) pieces.push_back(piece);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::string shortened(std::string_view text, std::size_t most_code_points) {
  const std::string start = first_code_points(text, most_code_points);
  return start.size() < text.size() ? start + "…" : start;
}

}  // namespace tallystick
