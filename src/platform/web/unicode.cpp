#include "core/unicode.h"

#include <emscripten.h>

// These stand apart from the page's bridge, since the unit tests call them under Node, where there is no page.
// Each writes UTF-8 at `result`, which has room for three times `size`, and returns its length or -1.
// clang-format off
EM_JS(int, decode_bytes, (const char* start, std::size_t size, char* result, const char* name, std::size_t length), {
  try {
    const encoding = new TextDecoder().decode(HEAPU8.subarray(name, name + length));
    const text = new TextDecoder(encoding, {"fatal": true, "ignoreBOM": true}).decode(HEAPU8.subarray(start, start + size));
    return new TextEncoder().encodeInto(text, HEAPU8.subarray(result, result + 3 * size))["written"];
  } catch (error) {
    return -1;
  }
})
EM_JS(int, normalize_text, (const char* start, std::size_t size, char* result, bool fold), {
  const text = new TextDecoder().decode(HEAPU8.subarray(start, start + size));
  const normal = fold ? text.toUpperCase().toLowerCase().normalize("NFD") : text.normalize("NFC");
  return new TextEncoder().encodeInto(normal, HEAPU8.subarray(result, result + 3 * size))["written"];
})
// clang-format on

namespace tallystick {
namespace {

std::string normalized(std::string_view text, bool fold) {
  std::string result(3 * text.size(), '\0');
  result.resize(static_cast<std::size_t>(normalize_text(text.data(), text.size(), result.data(), fold)));
  return result;
}

}  // namespace

std::optional<std::string> to_utf8(std::string_view bytes, const char* encoding) {
  std::string text(3 * bytes.size(), '\0');
  const int size = decode_bytes(bytes.data(), bytes.size(), text.data(), encoding, std::string_view(encoding).size());
  if (size < 0) return std::nullopt;
  text.resize(static_cast<std::size_t>(size));
  return text;
}

std::string composed(std::string_view text) { return normalized(text, false); }

std::string caseless_and_decomposed(std::string_view text) { return normalized(text, true); }

}  // namespace tallystick
