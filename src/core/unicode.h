#pragma once

#include <optional>
#include <string>
#include <string_view>

// What needs Unicode's tables. The platform has them, so each build defines these in its own unicode.cpp.
namespace tallystick {

// Nothing where the bytes are not in that encoding. Its name is one that both iconv and TextDecoder know.
std::optional<std::string> to_utf8(std::string_view bytes, const char* encoding);

// These two take well-formed UTF-8.
// Each letter is joined to its accents (NFC).
std::string composed(std::string_view text);
// Case is folded, and each letter is parted from its accents (NFD).
std::string caseless_and_decomposed(std::string_view text);

}  // namespace tallystick
