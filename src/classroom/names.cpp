#include "classroom/names.h"

#include <algorithm>
#include <vector>

#include "classroom/order.h"
#include "core/unicode.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

bool is_control(char32_t code_point) { return code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0); }

// Persian, the Indian scripts and emoji need the joiners, unseen though they are.
bool is_joiner(char32_t code_point) { return code_point == 0x200C || code_point == 0x200D; }

bool is_ignored_in_names(char32_t code_point) {
  const bool accent = code_point >= 0x300 && code_point <= 0x36F;
  return accent || is_invisible(code_point) ||
         std::u32string_view(U"'`´‘’ʼ").find(code_point) != std::u32string_view::npos;
}

// A space stands for anything that parts words.
char32_t fold(char32_t code_point) {
  if (code_point >= 'A' && code_point <= 'Z') return code_point + ('a' - 'A');
  if ((code_point >= 'a' && code_point <= 'z') || (code_point >= '0' && code_point <= '9')) return code_point;
  if (code_point < 0xC0 || is_space(code_point) || (code_point >= 0x2010 && code_point <= 0x2027)) return ' ';
  // Unicode takes these for letters of their own, but a keyboard without them types the plain one.
  const std::size_t stroked = std::u32string_view(U"øłđðħŧıþ").find(code_point);
  return stroked == std::u32string_view::npos ? code_point : std::u32string_view(U"olddhtit")[stroked];
}

// Adds a character, but never a space at the start or after another.
void append_spaced(std::string& text, char32_t code_point) {
  if (code_point != ' ' || !(text.empty() || text.back() == ' ')) append_code_point(text, code_point);
}

}  // namespace

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

std::string clean_name(std::string_view typed) {
  std::string name;
  while (!typed.empty()) {
    const char32_t code_point = take_code_point(typed);
    if (is_invisible(code_point) && !is_joiner(code_point)) continue;
    append_spaced(name, is_space(code_point) || is_control(code_point) ? ' ' : code_point);
  }
  return std::string(trim(name));
}

std::optional<NameFault> name_fault(std::string_view typed) {
  const std::string name = clean_name(typed);
  if (name.empty()) return NameFault::empty;
  if (count_code_points(name) > longest_name) return NameFault::too_long;
  return std::nullopt;
}

std::string folded(std::string_view text) {
  // A report folds thousands of names, and most need no tables.
  std::string decomposed;
  if (!is_ascii(text)) text = decomposed = caseless_and_decomposed(first_code_points(text, text.size()));
  std::string plain;
  while (!text.empty()) {
    const char32_t code_point = take_code_point(text);
    if (code_point == U'æ' || code_point == U'œ') {
      plain += code_point == U'æ' ? "ae" : "oe";
    } else if (!is_ignored_in_names(code_point)) {
      append_spaced(plain, fold(code_point));
    }
  }
  if (plain.ends_with(' ')) plain.pop_back();
  return plain;
}

std::string class_key(std::string_view name) {
  // A point is nothing in a name, but 1.2 is not 12.
  std::string parted(name);
  for (std::size_t at = 1; at + 1 < parted.size(); ++at) {
    if (parted[at] == '.' && is_digit(parted[at - 1]) && is_digit(parted[at + 1])) parted[at] = ' ';
  }
  const std::string plain = folded(parted);
  return plain.empty() ? clean_name(name) : plain;
}

std::string name_key(std::string_view name) {
  const std::string plain = folded(name);
  // A name that is all punctuation equals only itself.
  if (plain.empty()) return clean_name(name);
  const std::vector<std::string_view> words = split(plain, " ");
  std::vector<SortKey> keys;
  keys.reserve(words.size());
  for (const std::string_view word : words) keys.push_back({0, std::string(word)});
  std::string key;
  for (const std::size_t position : sorted_positions(keys)) key.append(words[position]).append(" ");
  return key;
}

}  // namespace tallystick
