#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "classroom/record/record_json.h"

// What the record's reader and writer must agree on. None of it may change once released.
namespace tallystick::record_format {

inline constexpr std::string_view name = "tallystick";
// In the order of RecordKind, Activity and Support.
inline constexpr std::array<std::string_view, 6> kinds{"document", "backup",     "backup-end",
                                                       "hand-in",  "class-file", "pupil-file"};
inline constexpr std::array<std::string_view, 5> activities{"practice", "trainer", "high-total", "race", "check"};
inline constexpr std::array<std::string_view, 5> supports{"none", "picture", "lesson", "show-me", "answer"};

// The writer clamps to the ranges that the reader demands, so whatever is written opens again.
struct Range {
  std::int64_t least = 0;
  std::int64_t most = 0;
};
inline constexpr Range times{0, latest_time};
inline constexpr Range utc_offsets{-1440, 1440};
inline constexpr Range responses{0, largest_answer};
inline constexpr Range attempts{1, 1'000'000};
inline constexpr Range durations{0, 86'400'000};
inline constexpr Range typed_numbers{0, largest_operand};
inline constexpr Range counters{0, largest_counter};

// Whether text that does not parse was once a record, as far as its start can tell.
constexpr bool looks_like_ours(std::string_view text) {
  constexpr std::size_t room_for_the_name = 32;
  return text.size() < room_for_the_name || text.find(name) != std::string_view::npos;
}

}  // namespace tallystick::record_format
