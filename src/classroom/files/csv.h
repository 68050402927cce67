#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/files/table.h"

namespace tallystick {

// Separators beside the plain ones: each line is one cell, or columns are lined up with two or more spaces.
inline constexpr char no_separator = '\n';
inline constexpr char wide_gap = ' ';

// The first rows that are not blank. It is lenient, as lists are typed by hand: a stray quote is only a character.
Table read_csv(std::string_view text, char separator, std::size_t most_rows);

// A whole file, as Excel and Sheets open it: UTF-8 with a mark, commas, and CRLF.
std::string write_csv(const std::vector<std::vector<std::string>>& rows);

// A person's text with an apostrophe before it, where a spreadsheet would take it for a formula, number or date.
std::string as_spreadsheet_text(std::string_view text);
// Undoes that.
std::string_view from_spreadsheet_text(std::string_view cell);

}  // namespace tallystick
