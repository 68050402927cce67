#include "app/words/languages.h"

#include <algorithm>

#include "core/link.h"
#include "core/utf8.h"

namespace tallystick {

namespace {

std::string without_region(std::string_view tag) { return lower_case(tag.substr(0, tag.find_first_of("-_."))); }

}  // namespace

std::vector<Language> languages() {
  std::vector<Language> all{{"en", "English (UK)"}};
  // The build lists them as `es=Español,fr=Français`.
  for (const std::string_view entry : split(TALLYSTICK_LANGUAGES, ",")) {
    const std::size_t equals = entry.find('=');
    all.push_back({entry.substr(0, equals), entry.substr(equals + 1)});
  }
  return all;
}

std::optional<std::string_view> first_known_language(std::string_view tags) {
  for (const std::string_view tag : split(tags, ",:")) {
    std::string whole = lower_case(tag.substr(0, tag.find('.')));
    std::ranges::replace(whole, '_', '-');
    for (const std::string& wanted : {whole, without_region(tag)}) {
      for (const Language& language : languages()) {
        if (lower_case(language.code) == wanted) return language.code;
      }
    }
  }
  return std::nullopt;
}

bool includes_language(std::string_view tags, std::string_view code) {
  return std::ranges::any_of(split(tags, ","),
                             [code](std::string_view tag) { return without_region(tag) == without_region(code); });
}

}  // namespace tallystick
