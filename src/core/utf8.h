#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tallystick {

inline constexpr char32_t replacement_character = 0xFFFD;

// Removes the first character of a text that is not empty. A malformed byte gives the replacement character.
char32_t take_code_point(std::string_view& text);
void append_code_point(std::string& text, char32_t code_point);
std::size_t count_code_points(std::string_view text);
// At most that many characters, well formed, and never cut inside one.
std::string first_code_points(std::string_view text, std::size_t count);

constexpr bool is_digit(char character) { return character >= '0' && character <= '9'; }
bool is_space(char32_t code_point);
// Direction marks, zero-width spaces and the like, which arrive unseen with pasted text.
bool is_invisible(char32_t code_point);
// Without the spaces and invisible marks at either end.
std::string_view trim(std::string_view text);
// The pieces between any of the ASCII separators, trimmed, with the empty ones left out.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// With `…` for what is cut off.
std::string shortened(std::string_view text, std::size_t most_code_points = 40);

}  // namespace tallystick
