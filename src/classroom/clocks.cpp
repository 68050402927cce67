#include "classroom/clocks.h"

#include <algorithm>

#include "classroom/order.h"
#include "classroom/roster/fields.h"
#include "learning/timeline.h"

namespace tallystick {
namespace {

// Longer than a school year, so that September's file may be opened in July.
constexpr std::int64_t oldest_believable_file = 330 * seconds_a_day;
// Work with a longer gap before the next is taken to have had another clock.
constexpr std::int64_t longest_gap = 60 * seconds_a_day;

bool is_ahead(std::int64_t when, std::int64_t now) { return when > now + seconds_a_day; }

std::int64_t time_in(std::string_view text) { return roster_value::number_in(text, latest_time); }

// The positions of the batches that this clock dated: the last before the hand-in, and those of its device that lead
// up to it with no jump. One device's batches are in order.
std::vector<std::size_t> dated_by(const std::vector<Batch>& batches, ClockReading reading) {
  std::size_t end = 0;
  std::int64_t when = reading.made - longest_gap;
  for (std::size_t i = 0; i < batches.size(); ++i) {
    const std::int64_t started = batches[i].sitting.started;
    if (started < when || started > reading.made) continue;
    when = started;
    end = i + 1;
  }
  std::vector<std::size_t> positions;
  for (std::size_t i = end; i-- > 0;) {
    const Sitting& sitting = batches[i].sitting;
    if (sitting.device != batches[end - 1].sitting.device) continue;
    const bool may_be_true = reading.made > reading.opened && sitting.started <= reading.opened;
    if (may_be_true || sitting.started > when || sitting.started < when - longest_gap) break;
    when = sitting.started;
    positions.push_back(i);
  }
  return positions;
}

}  // namespace

void date_hand_in(Roster& roster, std::string_view pupil, ClockReading reading) {
  const std::int64_t now = reading.opened;
  // What was noted while this device's own clock was ahead.
  for (const auto& [address, content] : roster.entries(table::clocks, pupil)) {
    if (is_ahead(time_in(content->value), now)) roster.withdraw(address);
  }
  const Address date{table::pupils, pupil, roster_field::handed_in};
  if (is_ahead(time_in(roster.get(date)), now)) roster.set(date, {});

  std::int64_t when = reading.made > 0 ? std::min(reading.made, now) : now;
  if (reading.made > 0 && (is_ahead(reading.made, now) || reading.made < now - oldest_believable_file)) {
    const std::string made = std::to_string(reading.made);
    const Address opened{table::clocks, pupil, made};
    if (roster.get(opened).empty()) roster.set(opened, std::to_string(now));
    when = time_in(roster.get(opened));
  }
  keep_hand_in_date(roster, pupil, when);
}

void note_arrival(Roster& roster, std::string_view pupil, ClockReading reading) {
  roster.set({table::pupils, pupil, roster_field::came_in}, std::to_string(reading.opened));
  roster.set({table::pupils, pupil, roster_field::came_dated}, std::to_string(reading.made));
}

std::int64_t last_arrival(const Roster& roster, std::string_view pupil) {
  return time_in(roster.get({table::pupils, pupil, roster_field::came_in}));
}

std::int64_t doubtful_date(const Roster& roster, const Pupil& pupil, std::int64_t now) {
  constexpr std::int64_t week = 7 * seconds_a_day;
  const std::int64_t opened = last_arrival(roster, pupil.id);
  const std::int64_t made = time_in(roster.get({table::pupils, pupil.id, roster_field::came_dated}));
  const bool came_with_a_new_one = pupil.handed_in > opened - (week / 2);
  return opened > now - week && made < opened - week && !came_with_a_new_one ? made : 0;
}

std::vector<ClockReading> wrong_clocks(const Roster& roster, std::string_view pupil, std::int64_t now) {
  std::vector<ClockReading> readings;
  for (const std::string& id : ids_of(roster, pupil)) {
    for (const auto& [address, content] : roster.entries(table::clocks, id)) {
      const ClockReading reading{time_in(address.field), time_in(content->value)};
      if (reading.opened > 0 && !is_ahead(reading.opened, now)) readings.push_back(reading);
    }
  }
  sort_by(readings, [](const ClockReading& reading) { return SortKey{reading.made, {}}; });
  return readings;
}

std::vector<Batch> redated(std::vector<Batch> batches, const std::vector<ClockReading>& readings) {
  std::vector<std::int64_t> errors(batches.size());
  for (const ClockReading& reading : readings) {
    for (const std::size_t position : dated_by(batches, reading)) {
      if (errors[position] == 0) errors[position] = reading.made - reading.opened;
    }
  }
  for (std::size_t i = 0; i < batches.size(); ++i) {
    batches[i].sitting.started -= errors[i];
    for (Answer& answer : batches[i].sitting.answers) answer.when -= errors[i];
  }
  return batches;
}

}  // namespace tallystick
