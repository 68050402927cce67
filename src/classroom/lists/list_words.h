#pragma once

#include <cstddef>
#include <string_view>

// What the cells of teachers' lists say, in English, Spanish and French. These words are read, never shown.
namespace tallystick {

// A grade book may have a column for every lesson. Those further along are shown, but nothing is guessed of them.
inline constexpr std::size_t most_columns_guessed = 200;

// `words` is folded, and has a space on both sides of every word.
bool is_among(std::string_view word, std::string_view words);

// Roles and statuses: `learner`; `teacher`; `withdrawn`.
bool means_pupil(std::string_view role);
bool means_adult(std::string_view role);
bool means_gone(std::string_view status);
// A sex, a role, a yes or a no.
bool is_stock_value(std::string_view cell);

bool has_digit(std::string_view text);
// An e-mail address.
bool is_address(std::string_view text);
// A number, date, address or ruled line.
bool is_data(std::string_view cell);
// `MUÑOZ`, but not the initial `J.`.
bool is_in_capitals(std::string_view text);

// What exports put among the names: `Points Possible`, `Test Student`, `Total: 30`.
bool is_remark(std::string_view text);
// What stands above a list: `Room 12 class list`.
bool is_title(std::string_view text);
// What stands above a part of it: `Girls`, `Red table`.
bool is_group_heading(std::string_view text);
// Of those, one that names a class: `4B`, `Class Oak`, `Year 3 (Mrs Webb)`.
bool is_class_heading(std::string_view text);
// One letter, with or without a point.
bool is_initial(std::string_view cell);
// `Mrs Webb`
bool is_adults_name(std::string_view text);
// `Jr.`, which may follow a comma inside a name.
bool is_name_suffix(std::string_view text);

// Without a leading `3.`, `3)` or bullet.
std::string_view without_list_mark(std::string_view text);
// `Ana Muñoz`, of `"Ana Muñoz" <ana@example.org>`.
std::string_view without_address(std::string_view text);

}  // namespace tallystick
