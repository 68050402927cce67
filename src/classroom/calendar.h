#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tallystick {

struct Date {
  int year = 1970;
  int month = 1;
  int day = 1;

  friend bool operator==(const Date&, const Date&) = default;
};

// The local date of a time in Unix seconds.
Date date_of(std::int64_t when, int utc_offset_minutes);
// `2026-03-09`, which every spreadsheet reads as that date.
std::string iso_text(const Date& date);
// Unix seconds of that date's midnight in UTC.
std::optional<std::int64_t> read_iso_date(std::string_view text);

}  // namespace tallystick
