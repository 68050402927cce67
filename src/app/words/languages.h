#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace tallystick {

struct Language {
  std::string_view code;
  // In the language itself.
  std::string_view name;
};

// English, then one for each .po file in this folder.
std::vector<Language> languages();
// The first of ours among tags such as `fr-CA,en`. A region counts only where it has a catalogue, as `en-US` does.
std::optional<std::string_view> first_known_language(std::string_view tags);
// Whether any of the tags is for this language, whatever the regions.
bool includes_language(std::string_view tags, std::string_view code);

}  // namespace tallystick
