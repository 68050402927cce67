#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tallystick {

// A day's number as Excel shows it under a format such as `m-d`. Nothing where the format is no date's.
std::optional<std::string> excel_date_text(double number, std::string_view format);

// The code of a date format that has only a number in the file. Empty for the others.
std::string_view built_in_format(unsigned id);

}  // namespace tallystick
