#include "classroom/codes/wrapped_text.h"

#include <algorithm>
#include <optional>

namespace tallystick {

namespace {

// What stands in a tag's place, or nothing where it stays.
std::optional<std::string_view> text_of_tag(std::string_view tag) {
  for (const std::string_view gap : {"</w:p>", "<w:tab/", "<w:br/"}) {
    if (tag.starts_with(gap)) return "\n";
  }
  if (tag.starts_with("<w:noBreakHyphen")) return "-";
  for (const std::string_view inside : {"<w:", "</w:", "<wbr", "<text:soft-page-break", "<text:span", "</text:span"}) {
    if (tag.starts_with(inside)) return "";
  }
  return std::nullopt;
}

// With `kept` in the place of each.
std::string without_all(std::string_view text, std::string_view unwanted, std::string_view kept = {}) {
  std::string rest;
  for (std::size_t at = 0; (at = text.find(unwanted)) != std::string_view::npos;
       text.remove_prefix(at + unwanted.size()))
    rest.append(text.substr(0, at)).append(kept);
  return rest.append(text);
}

}  // namespace

std::string without_soft_breaks(std::string_view text) {
  // Excel writes the `_` of a text such as `_x0041_` as an escape.
  const std::string joined = without_all(without_all(without_all(text, "=\r\n"), "=\n"), "_x005F_", "_");
  std::string plain;
  text = joined;
  for (std::size_t start = 0; (start = text.find('<')) != std::string_view::npos;) {
    const std::optional<std::string_view> in_place = text_of_tag(text.substr(start));
    plain.append(text.substr(0, start)).append(in_place.value_or("<"));
    text.remove_prefix(in_place ? std::min(text.find('>', start), text.size() - 1) + 1 : start + 1);
  }
  return plain.append(text);
}

std::vector<std::string> encoded_mail_parts(std::string_view mail) {
  constexpr std::string_view header = "ncoding: base64";
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::vector<std::string> parts;
  if (mail.find(header) == std::string_view::npos) return parts;
  const std::string lines = without_all(mail, "\r");
  for (std::size_t at = 0; (at = lines.find("\n\n", lines.find(header, at))) != std::string::npos;) {
    std::string& bytes = parts.emplace_back();
    unsigned bits = 0;
    unsigned count = 0;
    for (at += 2; at < lines.size() && !std::string_view(lines).substr(at).starts_with("\n\n"); ++at) {
      if (lines[at] == '\n') continue;
      const std::size_t digit = digits.find(lines[at]);
      if (digit == std::string_view::npos) break;
      bits = (bits << 6U) | static_cast<unsigned>(digit);
      count += 6;
      if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
    }
  }
  return parts;
}

}  // namespace tallystick
