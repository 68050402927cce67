#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tallystick {

// In characters. It holds for the names of pupils and classes, and the titles of assignments.
inline constexpr std::size_t longest_name = 100;

enum class NameFault : std::uint8_t { empty, too_long };

bool is_ascii(std::string_view text);

// Well-formed text on one line: trimmed, with single spaces and no control characters.
std::string clean_name(std::string_view typed);
// What is wrong with the name once it is cleaned, if anything.
std::optional<NameFault> name_fault(std::string_view typed);

// For sorting and comparing: lower case, no accents, and single spaces for punctuation.
std::string folded(std::string_view text);
// Equal for two ways to write one name: `Muñoz, Ana` and `ana munoz`.
std::string name_key(std::string_view name);
// The same for a class, where the order counts: `1-2` is not `2-1`.
std::string class_key(std::string_view name);

}  // namespace tallystick
