// The weekly minute: a measure of speed that stays the same all year, whatever the child is being taught.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "learning/timeline.h"

namespace tallystick {

inline constexpr std::string_view minute_route = "minute";
inline constexpr int minute_milliseconds = 60'000;

enum class MinuteMix : std::uint8_t { within_10, within_20, tables, all };
// As links and records have them.
inline constexpr std::array<std::string_view, 4> minute_mix_ids{"10", "20", "tables", "all"};

std::optional<MinuteMix> read_minute_mix(std::string_view id);
inline std::string minute_mix_id(MinuteMix mix) { return std::string(minute_mix_ids[static_cast<std::size_t>(mix)]); }

// More than any child can answer. Whatever the seed, each place has the same operation and the same difficulty.
std::vector<Problem> minute_questions(MinuteMix mix, std::uint64_t seed);

// Those in their right place: 48 has one for 6 × 7. An answer that the clock cut off has none.
int digits_right(const Answer& answer);

// The question that was waiting when the minute ran out. It marks the minute as finished, and is no answer.
bool is_end_of_minute(const Sitting& sitting, const Answer& answer);
bool is_minute(const Sitting& sitting);

struct TakenMinute {
  MinuteMix mix = MinuteMix::within_20;
  // As week_number() gives it.
  std::int64_t week = 0;
  int digits = 0;
  // It ran to its end.
  bool is_finished = false;
};

// Sitting::terms. `draw` is by chance, and tells one go from another.
std::string minute_terms(MinuteMix mix, int draw);
// Oldest first.
std::vector<TakenMinute> minutes_taken(Sittings sittings, std::int64_t now);
// The one that counts: the first to be finished in that week.
std::optional<TakenMinute> minute_of_week(const std::vector<TakenMinute>& taken, std::int64_t week);

}  // namespace tallystick
