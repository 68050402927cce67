#include "classroom/calendar.h"

#include <algorithm>
#include <chrono>

#include "classroom/roster/roster.h"

namespace tallystick {

Date date_of(std::int64_t when, int utc_offset_minutes) {
  const std::chrono::sys_seconds local{
      std::chrono::seconds(std::clamp<std::int64_t>(when + (utc_offset_minutes * std::int64_t{60}), 0, latest_time))};
  // Only arithmetic: none of the library's time zones or formatting comes with it.
  const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(local));
  return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
          static_cast<int>(static_cast<unsigned>(date.day()))};
}

std::string iso_text(const Date& date) {
  std::string text = std::to_string(date.year);
  for (const int part : {date.month, date.day}) text.append(part < 10 ? "-0" : "-").append(std::to_string(part));
  return text;
}

}  // namespace tallystick
