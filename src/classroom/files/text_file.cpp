#include "classroom/files/text_file.h"

#include "core/unicode.h"

namespace tallystick {
namespace {

std::optional<std::string> read_as(std::string_view bytes, const char* encoding) {
  const std::optional<std::string> text = to_utf8(bytes, encoding);
  // A Mac may save `é` as `e` and an accent, and the typeface has it as one letter.
  return text ? std::optional(composed(*text)) : std::nullopt;
}

}  // namespace

DecodedText decode_text(std::string_view bytes, CodePage code_page) {
  using namespace std::string_view_literals;
  // Browsers do not read UTF-32, whose mark begins like that of UTF-16.
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return {};
  if (bytes.starts_with("\xFF\xFE")) return {read_as(bytes.substr(2), "utf-16le")};
  if (bytes.starts_with("\xFE\xFF")) return {read_as(bytes.substr(2), "utf-16be")};
  if (bytes.starts_with(byte_order_mark)) return {read_as(bytes.substr(byte_order_mark.size()), "utf-8")};
  if (std::optional<std::string> text = read_as(bytes, "utf-8")) return {std::move(text)};
  return {read_as(bytes, code_page == CodePage::mac ? "macintosh" : "windows-1252"), code_page};
}

}  // namespace tallystick
