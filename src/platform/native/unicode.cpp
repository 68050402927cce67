#include "core/unicode.h"

#include <iconv.h>
#include <utf8proc.h>

#include <cstdint>
#include <vector>

namespace tallystick {
namespace {

// utf8proc_map() would do, but it adds to a null pointer while it measures.
std::string mapped(std::string_view text, int flags) {
  const auto options = static_cast<utf8proc_option_t>(flags);
  const std::vector<utf8proc_uint8_t> bytes(text.begin(), text.end());
  std::vector<utf8proc_int32_t> buffer((3 * text.size()) + 1);
  utf8proc_ssize_t size =
      utf8proc_decompose(bytes.data(), std::ssize(bytes), buffer.data(), std::ssize(buffer), options);
  if (size < 0 || size >= std::ssize(buffer)) return std::string(text);
  size = utf8proc_reencode(buffer.data(), size, options);
  return {reinterpret_cast<const char*>(buffer.data()), static_cast<std::size_t>(size)};
}

}  // namespace

std::optional<std::string> to_utf8(std::string_view bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string source(bytes);
  // No character grows more than threefold.
  std::string text(3 * bytes.size(), '\0');
  char* from = source.data();
  char* to = text.data();
  std::size_t unread = source.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  if (unread > 0) return std::nullopt;
  text.resize(text.size() - room);
  return text;
}

std::string composed(std::string_view text) { return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE); }

std::string caseless_and_decomposed(std::string_view text) {
  return mapped(text, UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE);
}

}  // namespace tallystick
