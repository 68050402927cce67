#include "core/unicode.h"

#include "calls.h"

namespace tallystick {

std::optional<std::string> to_utf8(std::string_view bytes, const char* encoding) {
  return js::decode_text(bytes, encoding);
}

std::string composed(std::string_view text) { return js::normalize(text, "NFC"); }

std::string caseless_and_decomposed(std::string_view text) { return js::normalize(js::fold_case(text), "NFD"); }

}  // namespace tallystick
