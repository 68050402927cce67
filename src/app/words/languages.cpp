#include "app/words/languages.h"

#include <algorithm>

#include "core/link.h"
#include "core/utf8.h"

namespace tallystick {

std::vector<Language> languages() {
  std::vector<Language> all{{"en", "English"}};
  // The build lists them as `es=Español,fr=Français`.
  for (const std::string_view entry : split(TALLYSTICK_LANGUAGES, ",")) {
    const std::size_t equals = entry.find('=');
    all.push_back({entry.substr(0, equals), entry.substr(equals + 1)});
  }
  return all;
}

std::optional<std::string_view> first_known_language(std::string_view tags) {
  for (const std::string_view tag : split(tags, ",:")) {
    for (const Language& language : languages()) {
      if (includes_language(tag, language.code)) return language.code;
    }
  }
  return std::nullopt;
}

bool includes_language(std::string_view tags, std::string_view code) {
  return std::ranges::any_of(split(tags, ","), [code](std::string_view tag) {
    return lower_case(tag.substr(0, tag.find_first_of("-_."))) == code;
  });
}

}  // namespace tallystick
