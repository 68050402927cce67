#include "core/json_writer.h"

#include <array>
#include <charconv>

#include "core/utf8.h"

namespace tallystick {

void JsonWriter::open(char bracket) {
  separate();
  text_ += bracket;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  string(name);
  text_ += ':';
  return *this;
}

void JsonWriter::string(std::string_view value) {
  constexpr std::string_view hex = "0123456789abcdef";
  open('"');
  while (!value.empty()) {
    const char32_t code_point = take_code_point(value);
    if (code_point < ' ') {
      text_.append("\\u00").append(1, hex[code_point / 16]).append(1, hex[code_point % 16]);
      continue;
    }
    if (code_point == '"' || code_point == '\\') text_ += '\\';
    append_code_point(text_, code_point);
  }
  close('"');
}

void JsonWriter::number(std::int64_t value) {
  std::array<char, 24> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  raw({digits.data(), static_cast<std::size_t>(end - digits.data())});
}

void JsonWriter::raw(std::string_view json) {
  separate();
  text_.append(json);
}

void JsonWriter::separate() {
  if (!text_.empty() && text_.back() != '{' && text_.back() != '[' && text_.back() != ':') text_ += ',';
}

}  // namespace tallystick
