#include "classroom/calendar.h"

#include <algorithm>
#include <chrono>

#include "classroom/roster/roster.h"
#include "core/take_until.h"
#include "core/typed_number.h"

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

std::optional<std::int64_t> read_iso_date(std::string_view text) {
  const auto year = number_in_range(take_until(text, '-'), 1970, 9999);
  const auto month = number_in_range(take_until(text, '-'), 1, 12);
  const auto day = number_in_range(text, 1, 31);
  if (!year || !month || !day) return std::nullopt;
  const auto date = std::chrono::year(*year) / *month / *day;
  if (!date.ok()) return std::nullopt;
  return std::chrono::sys_seconds(std::chrono::sys_days(date)).time_since_epoch().count();
}

}  // namespace tallystick
