#include "classroom/edits/edits.h"

#include <algorithm>

namespace tallystick {

Undo make_teachers(Roster& roster, const Roster& before) {
  for (const auto& [address, content] : roster.entries()) {
    // A date is a note and no decision: a later one from a backup must still replace it.
    const bool is_date = address.table == table::pupils && address.field == roster_field::handed_in;
    if (!is_date && before.get(address) != content->value) roster.set_as_teacher(address, content->value);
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

void give_work(Roster& roster, const std::vector<DayOfWork>& days, const std::vector<std::size_t>& chosen,
               std::string_view pupil) {
  const std::optional<Pupil> receiver = find_pupil(roster, pupil);
  if (!receiver) return;
  std::vector<std::string> giving;
  std::vector<std::string> keeping;
  for (std::size_t position = 0; position < days.size(); ++position) {
    const bool is_given = std::ranges::find(chosen, position) != chosen.end();
    for (const Batch& batch : days[position].batches) {
      (is_given ? giving : keeping).emplace_back(filed_under(roster, batch));
      if (is_given) roster.set({table::moves, batch.first_pupil, batch.id}, receiver->id);
    }
  }
  for (const std::string& id : giving) {
    const bool is_plain_alias = resolve_pupil(roster, id) != id && roster.index().aliases(roster, id).empty();
    if (is_plain_alias && std::ranges::find(keeping, id) == keeping.end()) set_same_as(roster, id, receiver->id);
  }
}

std::string split_off_work(Roster& roster, Random& random, const std::vector<DayOfWork>& days,
                           const std::vector<std::size_t>& chosen, std::string_view name, std::string_view class_id) {
  std::string id = add_pupil(roster, random, name, class_id);
  give_work(roster, days, chosen, id);
  return id;
}

}  // namespace tallystick
