#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tallystick {

// What Excel's three older kinds of CSV are written in.
enum class CodePage : std::uint8_t { windows, mac, dos };

struct DecodedText {
  // UTF-8, with no byte-order mark.
  std::string text;
  // Only where the bytes were not Unicode.
  std::optional<CodePage> code_page;
  bool in_doubt = false;
};

// Reads UTF-8, UTF-16 and UTF-32. Anything else is read in the chosen code page, or else the likeliest.
DecodedText decode_text(std::string_view bytes, std::optional<CodePage> chosen = {});

// A Mac may save `é` as `e` and an accent. This joins those that the typeface has as one letter.
std::string with_accents_joined(std::string_view text);

}  // namespace tallystick
