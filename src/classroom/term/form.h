#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

// The teacher's own Google or Microsoft form, which a child's code is filled into.
namespace tallystick {

inline constexpr std::size_t longest_form_address = 600;

enum class FormFault : std::uint8_t { other_site, not_prefilled, which_question, too_long };

// From a pre-filled address as either service makes it, the address that a code is added to the end of. The code goes
// in the one question that is filled in, or of several in the one that says `code`.
std::variant<std::string, FormFault> read_form_address(std::string_view pasted);
// Whether it is what read_form_address() gives. Anybody can make a class link, so the child's device asks again.
bool is_form_start(std::string_view start);
// Microsoft's forms take a shorter answer than a code may be.
std::size_t longest_code_for(std::string_view form_start);
// With the code filled in. Where that would be too long for Microsoft's sign-in, it is left for the child to paste.
std::string form_address(std::string_view form_start, std::string_view code);

}  // namespace tallystick
