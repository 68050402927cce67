#include "core/link.h"

#include <algorithm>

#include "core/take_until.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

constexpr std::string_view hex_digits = "0123456789ABCDEF";

std::size_t hex_value(char digit) {
  return hex_digits.find(digit >= 'a' && digit <= 'f' ? static_cast<char>(digit - 'a' + 'A') : digit);
}

std::string decoded(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    const bool escape = text.size() >= 3 && text[0] == '%' && hex_value(text[1]) < 16 && hex_value(text[2]) < 16;
    bytes += escape ? static_cast<char>((hex_value(text[1]) * 16) + hex_value(text[2])) : text[0];
    text.remove_prefix(escape ? 3 : 1);
  }
  const std::string well_formed = first_code_points(bytes, bytes.size());
  return std::string(trim(well_formed));
}

void append_encoded(std::string& text, std::string_view plain, char also_plain = '-') {
  for (const char character : plain) {
    const bool letter = (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
    if (letter || character == also_plain ||
        std::string_view("0123456789-_.,+").find(character) != std::string_view::npos) {
      text += character;
    } else {
      const auto byte = static_cast<unsigned char>(character);
      text += {'%', hex_digits[byte / 16], hex_digits[byte % 16]};
    }
  }
}

// People write `?` for `&`, so it divides parameters too. In a list of questions it does so only before a name.
std::string_view take_parameter(std::string_view& text) {
  const std::string name = lower_case(text.substr(0, text.find('=')));
  const bool is_list = name.ends_with("problems") || name.ends_with("ask");
  const auto is_gap = [&](std::size_t at) {
    const std::string next = lower_case(text.substr(at + 1, 2));
    return text[at] == '?' &&
           (next == "of" || next.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos || next.empty());
  };
  std::size_t end = text.find_first_of("?&");
  while (is_list && end < text.size() && end > text.find('=') && is_gap(end)) {
    end = text.find_first_of("?&", end + 1);
  }
  const std::string_view parameter = text.substr(0, end);
  text.remove_prefix(std::min(parameter.size() + 1, text.size()));
  return trim(parameter);
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::optional<std::string_view> Link::get(std::string_view name) const {
  for (const Parameter& parameter : parameters) {
    if (parameter.name == name) return parameter.value;
  }
  return std::nullopt;
}

void Link::set(std::string_view name, std::string_view value) {
  for (Parameter& parameter : parameters) {
    if (parameter.name != name) continue;
    parameter.value = value;
    return;
  }
  parameters.push_back({std::string(name), std::string(value)});
}

void Link::remove(std::string_view name) {
  std::erase_if(parameters, [name](const Parameter& parameter) { return parameter.name == name; });
}

Link parse_link(std::string_view text) {
  if (text.find('#') != std::string_view::npos) take_until(text, '#');
  // `#lang=es` and `#practice&op=1` are what people write for `#?lang=es` and `#practice?op=1`.
  std::string_view route = text.substr(0, text.find_first_of("?&"));
  if (route.find('=') != std::string_view::npos) route = {};
  text.remove_prefix(route.size());
  while (route.starts_with('/')) route.remove_prefix(1);
  while (route.ends_with('/')) route.remove_suffix(1);

  Link link{.route = lower_case(decoded(route))};
  while (!text.empty()) {
    std::string_view pair = take_parameter(text);
    // A link copied out of a page's source has `&amp;` for `&`.
    if (pair.starts_with("amp;")) pair.remove_prefix(4);
    const std::string name = lower_case(decoded(take_until(pair, '=')));
    if (!name.empty()) link.set(name, decoded(pair));
  }
  return link;
}

std::string link_text(const Link& link) {
  std::string text = "#";
  append_encoded(text, link.route, '/');
  char separator = '?';
  for (const auto& [name, value] : link.parameters) {
    text += separator;
    append_encoded(text, name);
    text += '=';
    append_encoded(text, value);
    separator = '&';
  }
  return text;
}

}  // namespace tallystick
