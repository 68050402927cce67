// What the stories share. A story's numbers have fixed places, such as {0} + {1} = {2}, and its words leave one out.
// The givens begin with the setting and the place that is left out, so a setting is only ever added at the end. No
// number is under 2, so that every noun is plural.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "learning/skills/parts.h"

namespace tallystick {

inline constexpr Misconception wrong_operation{
    translatable("Tell the story to yourself. Should the answer be bigger or smaller than the numbers in it?"),
    translatable("Chooses the wrong operation for a story")};

// Null unless the first given is one of the settings, and the second one of so many forms.
template <class Setting, std::size_t count>
const Setting* setting_of(const Posed& posed, const std::array<Setting, count>& settings, std::int64_t forms) {
  const bool is_known = is_between(posed.whole(0), 0, count - 1) && is_between(posed.whole(1), 0, forms - 1);
  return is_known ? &settings[static_cast<std::size_t>(posed.whole(0))] : nullptr;
}

struct Story {
  std::vector<Number> numbers;
  std::size_t unknown = 0;

  // Sets the words and the answer. False where a number is not above 0.
  bool tell(Posed& posed, const char* asks) const;
  // One part of a bar, with its number or a question mark.
  [[nodiscard]] Bars::Run part(std::size_t place, Bars::Tone tone = Bars::Tone::first) const;
  // Equal parts. Where their count is asked for, most of them are left as one.
  [[nodiscard]] std::vector<Bars::Run> groups(std::size_t count, std::size_t size) const;
  // A step that draws the bars as far as the last of these rows. Those after it are blank.
  static void draw(Posed& posed, Sentence says, Bars bars, std::size_t rows);
  // The number sentence, and the steps that solve it. In `pattern`, the letters from `a` stand for the numbers.
  void solve(Posed& posed, std::string_view pattern) const;
  // Each other result of the two numbers that are told.
  void add_wrong_operations(Posed& posed) const;

  // All the help for {0} + {1} = {2}, where those are two parts and their whole.
  void teach_parts(Posed& posed, std::string_view pattern) const;
};

}  // namespace tallystick
