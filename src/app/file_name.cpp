#include "app/file_name.h"

#include "classroom/calendar.h"
#include "core/utf8.h"

namespace tallystick {
namespace {

// Well inside the 255 that file systems allow.
constexpr std::size_t longest_title_bytes = 160;

}  // namespace

std::string dated_file_name(std::string_view title, const Moment& now) {
  std::string name;
  while (!title.empty() && name.size() < longest_title_bytes) {
    const char32_t character = take_code_point(title);
    if (is_invisible(character)) continue;
    const bool special =
        character < ' ' || std::u32string_view(U"/\\:*?\"<>|.~").find(character) != std::u32string_view::npos;
    append_code_point(name, special ? '_' : character);
  }
  return name + " " + iso_text(date_of(now.unix_seconds, now.utc_offset_minutes));
}

}  // namespace tallystick
