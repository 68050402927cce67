#include "classroom/edits/edits.h"

#include <algorithm>
#include <set>

namespace tallystick {

Undo make_teachers(Roster& roster, const Roster& before) {
  for (const auto& [address, content] : roster.entries()) {
    // A later date from a backup must still replace it.
    if (!is_hand_in_date(address) && before.get(address) != content->value)
      roster.set_as_teacher(address, content->value);
  }
  Undo undo;
  undo.note(before, roster);
  return undo;
}

std::vector<DayOfWork> days_of_work(const std::vector<Batch>& batches) {
  std::vector<std::string_view> devices;
  std::vector<DayOfWork> days;
  for (const Batch& batch : batches) {
    const Sitting& sitting = batch.sitting;
    // Version 1 named no device, but a child got a new id on each.
    const std::string_view device = sitting.device.empty() ? batch.first_pupil : sitting.device;
    const auto number = static_cast<int>(std::ranges::find(devices, device) - devices.begin()) + 1;
    if (number > std::ssize(devices)) devices.push_back(device);
    const Date date = date_of(sitting.started, sitting.utc_offset_minutes);
    auto day =
        std::ranges::find_if(days, [&](const DayOfWork& one) { return one.device == number && one.date == date; });
    if (day == days.end()) day = days.insert(day, {number, date});
    day->answers += static_cast<int>(sitting.answers.size());
    day->batches.push_back({batch.id, batch.first_pupil});
  }
  return days;
}

std::vector<std::string> aliases_given_whole(const Roster& roster, const std::vector<DayOfWork>& days,
                                             const std::vector<std::size_t>& chosen) {
  std::set<std::string> given;
  std::set<std::string> kept;
  for (std::size_t position = 0; position < days.size(); ++position) {
    const bool is_given = std::ranges::find(chosen, position) != chosen.end();
    for (const Batch& batch : days[position].batches) (is_given ? given : kept).emplace(filed_under(roster, batch));
  }
  std::erase_if(given, [&](const std::string& id) {
    return kept.contains(id) || resolve_pupil(roster, id) == id || !roster.index().aliases(roster, id).empty();
  });
  return {given.begin(), given.end()};
}

void give_work(Roster& roster, const std::vector<DayOfWork>& days, const std::vector<std::size_t>& chosen,
               std::string_view pupil, bool later_work_too) {
  const std::optional<Pupil> receiver = find_pupil(roster, pupil);
  if (!receiver) return;
  if (later_work_too) {
    for (const std::string& id : aliases_given_whole(roster, days, chosen)) set_same_as(roster, id, receiver->id);
  }
  for (const std::size_t position : chosen) {
    for (const Batch& batch : days[position].batches)
      roster.set({table::moves, batch.first_pupil, batch.id}, receiver->id);
  }
}

}  // namespace tallystick
