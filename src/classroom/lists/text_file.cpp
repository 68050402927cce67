#include "classroom/lists/text_file.h"

#include <algorithm>
#include <array>

#include "classroom/record/record_json.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

// The characters of the bytes from 0x80. Past the end of a table, a byte is its own code point.
constexpr std::u16string_view windows_1252 =
    u"€\x0081"
    u"‚ƒ„…†‡ˆ‰Š‹Œ\x008D"
    u"Ž\x008F"
    u"\x0090"
    u"‘’“”•–—˜™š›œ\x009D"
    u"žŸ";
constexpr std::u16string_view mac_roman =
    u"ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü"
    u"†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
    u"¿¡¬√ƒ≈∆«»…\u00A0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ"
    u"‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uF8FFÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ";
constexpr std::u16string_view dos_850 =
    u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒ"
    u"áíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
    u"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀"
    u"ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";
constexpr std::array code_pages{windows_1252, mac_roman, dos_850};

char32_t in_code_page(char byte, std::u16string_view page) {
  const std::size_t value = static_cast<unsigned char>(byte);
  return value < 0x80 || value - 0x80 >= page.size() ? static_cast<char32_t>(value) : char32_t{page[value - 0x80]};
}

bool is_utf8(std::string_view bytes) { return first_code_points(bytes, bytes.size()) == bytes; }

bool is_small_letter(char byte) { return byte >= 'a' && byte <= 'z'; }

// How many of the bytes would be odd in a name, if they were in this code page.
std::size_t count_oddities(std::string_view bytes, std::u16string_view page) {
  constexpr std::u32string_view usual = U"áàâäãåæçéèêëíìîïñóòôöõøœßúùûüýÿšž’‘“”•\u00A0º°";
  constexpr std::u32string_view usual_capitals = U"ÁÀÂÄÃÅÆÇÉÈÊËÍÎÏÑÓÔÖÕØŒÚÜŠŽ–";
  std::size_t oddities = 0;
  int run = 0;
  // The first of such bytes are enough to tell.
  constexpr int most_judged = 2000;
  int judged = 0;
  for (std::size_t i = 0; i < bytes.size() && judged < most_judged; ++i) {
    const char32_t character = in_code_page(bytes[i], page);
    run = character < 0x80 ? 0 : run + 1;
    if (run == 0) continue;
    ++judged;
    const bool inside_word = i > 0 && is_small_letter(bytes[i - 1]);
    const bool fits = usual.find(character) != std::u32string_view::npos ||
                      (!inside_word && usual_capitals.find(character) != std::u32string_view::npos);
    // Three such bytes together are more likely another alphabet.
    if (!fits || run > 2) ++oddities;
  }
  return oddities;
}

// The bytes a character takes, and which of them is the least significant.
struct Width {
  std::size_t bytes = 1;
  bool little_endian = true;
};

Width width_of(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return {4, true};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return {4, false};
  if (bytes.starts_with("\xFF\xFE")) return {2, true};
  if (bytes.starts_with("\xFE\xFF")) return {2, false};
  // With no mark, UTF-16 shows in the zero half of each Latin letter.
  const std::string_view start = bytes.substr(0, 400);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == '\0' ? 1U : 0U;
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more * 4 > start.size() && fewer * 8 < more) return {2, zeros[1] > zeros[0]};
  return {};
}

std::string from_wide(std::string_view bytes, Width width) {
  std::string text;
  char32_t high_surrogate = 0;
  for (; bytes.size() >= width.bytes; bytes.remove_prefix(width.bytes)) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width.bytes; ++i) {
      unit = (unit << 8U) | static_cast<unsigned char>(bytes[width.little_endian ? width.bytes - 1 - i : i]);
    }
    if (unit >= 0xD800 && unit < 0xDC00) {
      high_surrogate = unit;
      continue;
    }
    if (unit >= 0xDC00 && unit < 0xE000) {
      unit =
          high_surrogate == 0 ? replacement_character : 0x10000 + ((high_surrogate - 0xD800) << 10U) + (unit - 0xDC00);
    }
    append_code_point(text, unit > 0x10FFFF ? replacement_character : unit);
    high_surrogate = 0;
  }
  return text;
}

// `MuÃ±oz` is UTF-8 that a spreadsheet opened as Windows-1252 and saved again.
std::string without_double_encoding(std::string text) {
  if (text.find("Ã") == std::string::npos) return text;
  std::string bytes;
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t character = take_code_point(rest);
    const std::size_t position = windows_1252.find(static_cast<char16_t>(character));
    if (character > 0xFFFF || (character > 0xFF && position == std::u16string_view::npos)) return text;
    bytes += static_cast<char>(character > 0xFF ? 0x80 + position : character);
  }
  return is_utf8(bytes) ? bytes : text;
}

}  // namespace

DecodedText decode_text(std::string_view bytes, std::optional<CodePage> chosen) {
  DecodedText decoded;
  if (const Width width = width_of(bytes); width.bytes > 1) {
    decoded.text = from_wide(bytes, width);
  } else if (is_utf8(bytes)) {
    decoded.text = bytes;
  } else {
    if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
    std::array<std::size_t, code_pages.size()> oddities{};
    for (std::size_t i = 0; i < oddities.size(); ++i) oddities[i] = count_oddities(bytes, code_pages[i]);
    const auto best = static_cast<CodePage>(std::min_element(oddities.begin(), oddities.end()) - oddities.begin());
    decoded.code_page = chosen.value_or(best);
    decoded.in_doubt = oddities[0] > 0;
    const std::u16string_view page = code_pages[static_cast<std::size_t>(*decoded.code_page)];
    // Line by line, since a row may have been added in another program.
    while (!bytes.empty()) {
      const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
      bytes.remove_prefix(line.size());
      if (is_utf8(line)) {
        decoded.text += line;
        continue;
      }
      for (const char byte : line) append_code_point(decoded.text, in_code_page(byte, page));
    }
  }
  if (decoded.text.starts_with(byte_order_mark)) decoded.text.erase(0, byte_order_mark.size());
  decoded.text = without_double_encoding(std::move(decoded.text));
  return decoded;
}

std::string with_accents_joined(std::string_view text) {
  // Each accent, then pairs of a letter and the letter with that accent.
  constexpr std::array<std::u16string_view, 7> accents{u"\u0300aàeèiìoòuùAÀEÈIÌOÒUÙ",
                                                       u"\u0301aáeéiíoóuúyýAÁEÉIÍOÓUÚYÝ",
                                                       u"\u0302aâeêiîoôuûAÂEÊIÎOÔUÛ",
                                                       u"\u0303aãnñoõAÃNÑOÕ",
                                                       u"\u0308aäeëiïoöuüyÿAÄEËIÏOÖUÜ",
                                                       u"\u030AaåAÅ",
                                                       u"\u0327cçCÇ"};
  std::string joined;
  while (!text.empty()) {
    char32_t character = take_code_point(text);
    for (const std::u16string_view pairs : accents) {
      if (character != char32_t{pairs.front()} || joined.empty()) continue;
      const std::size_t letter = pairs.find(static_cast<char16_t>(static_cast<unsigned char>(joined.back())));
      if (letter == std::u16string_view::npos || letter % 2 == 0) continue;
      joined.pop_back();
      character = pairs[letter + 1];
    }
    append_code_point(joined, character);
  }
  return joined;
}

}  // namespace tallystick
