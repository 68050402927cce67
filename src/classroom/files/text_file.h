#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tallystick {

// Of UTF-8.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// What Excel's older kinds of CSV are written in.
enum class CodePage : std::uint8_t { windows, mac };

struct DecodedText {
  // UTF-8 with no byte-order mark, and with accents joined to their letters. Nothing where the bytes do not fit.
  std::optional<std::string> text;
  // Set where the bytes have no mark and are not UTF-8, so that only a person can say which they are.
  std::optional<CodePage> code_page;
};

// Reads the bytes in the encoding that their mark names, or else as UTF-8, or else in the code page.
DecodedText decode_text(std::string_view bytes, CodePage code_page = CodePage::windows);

}  // namespace tallystick
