#include "classroom/files/excel_date.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "classroom/calendar.h"
#include "core/link.h"
#include "learning/timeline.h"

namespace tallystick {

namespace {

std::string part_of_date(const Date& date, char letter, std::size_t length) {
  constexpr std::string_view months = "JanFebMarAprMayJunJulAugSepOctNovDec";
  if (letter == 'y') return std::to_string(date.year).substr(length > 2 ? 0 : 2);
  if (length > 2)
    return letter == 'm' ? std::string(months.substr(3 * static_cast<std::size_t>(date.month - 1), 3)) : "";
  const int number = letter == 'm' ? date.month : date.day;
  return (length == 2 && number < 10 ? "0" : "") + std::to_string(number);
}

}  // namespace

std::optional<std::string> excel_date_text(double number, std::string_view format) {
  // Excel's numbers for 1 January 1970 and for its own last day.
  constexpr std::int64_t first_day = 25'569;
  constexpr std::int64_t last_day = 2'958'465;
  const bool is_in_range = number >= first_day && number <= last_day;
  if (!is_in_range) return std::nullopt;
  const Date date = date_of((static_cast<std::int64_t>(number) - first_day) * seconds_a_day, 0);
  const std::string code = lower_case(format.substr(0, format.find_first_of(";hH")));
  std::string text;
  bool is_date = false;
  for (std::size_t at = 0, end = 1; at < code.size(); at = end++) {
    const char letter = code[at];
    if (letter == 'd' || letter == 'm' || letter == 'y') {
      end = std::min(code.find_first_not_of(letter, at), code.size());
      text += part_of_date(date, letter, end - at);
      is_date = true;
    } else if (letter == '[' || letter == '"') {
      end = std::min(code.find(letter == '[' ? ']' : '"', at + 1), code.size()) + 1;
      if (letter == '"') text += format.substr(at + 1, end - at - 2);
    } else if (letter != '\\') {
      text += format[at];
    }
  }
  return is_date ? std::optional(text) : std::nullopt;
}

std::string_view built_in_format(unsigned id) {
  // The first is the reader's own short date, which no file names.
  constexpr unsigned first_id = 14;
  constexpr unsigned with_time = 22;
  constexpr std::array<std::string_view, 4> formats{"yyyy-mm-dd", "d-mmm-yy", "d-mmm", "mmm-yy"};
  const unsigned position = id == with_time ? 0 : id - first_id;
  return position < formats.size() ? formats[position] : "";
}

}  // namespace tallystick
