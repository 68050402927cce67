#pragma once

#include <cstdint>
#include <string_view>

// What the cells of teachers' lists say, in English, Spanish and French. These words are read, never shown.
namespace tallystick {

enum class Heading : std::uint8_t {
  other,
  // `Full name`
  whole_name,
  // `Last name, First name`, in one cell.
  whole_name_last_first,
  // `Student`: a name, unless a better column has it.
  pupil,
  // `Name`, `Nombre` and `Nom` are whole names, unless the other part has a column too.
  name,
  first_name,
  last_name,
  second_last_name,
  role,
  status,
  // `Email` or `Grade`: no name, but a sign that this row is the header.
  familiar,
};
inline constexpr std::size_t heading_count = 11;

Heading heading_of(std::string_view cell);

// A role such as `teacher`, or a status such as `withdrawn`.
bool means_no_pupil(std::string_view role_or_status);
// A number, date, address or ruled line.
bool is_data(std::string_view cell);
// What exports put among the names: `Points Possible`, `Test Student`, `Total: 30`.
bool is_remark(std::string_view text);
// `Room 12 class list`, `Mrs Webb`.
bool is_title(std::string_view text);
// `Jr.`, which may follow a comma inside a name.
bool is_name_suffix(std::string_view text);
bool has_digit(std::string_view text);
// Without a leading `3.`, `3)` or bullet.
std::string_view without_list_mark(std::string_view text);

}  // namespace tallystick
