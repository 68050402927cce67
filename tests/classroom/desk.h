#pragma once

#include "classroom/edits/erase.h"
#include "classroom/edits/undo.h"
#include "classroom/record/hand_in.h"
#include "classroom/record/own_part.h"
#include "classroom/reports/report.h"
#include "classroom/support.h"

namespace tallystick {

// A device on which one child has added themself and answered one question.
inline Record device_of(const std::string& id, const std::string& name) {
  Record device{.batches = {batch_of("batch" + id, id, {times(6, 7, 42)}, monday, "week1")}};
  rename_pupil(device.roster, id, name);
  note_assignment(device.roster, {.id = "week1", .goal = 10});
  return device;
}

// The teacher's device, with its storage in one record.
struct Desk {
  Record record;
  std::int64_t now = monday + day;
  // Of every file opened since it was last cleared.
  Undo undo;
  std::string class_at_hand;
  // The other pupils whom the last hand-in would have changed.
  std::vector<std::string> left_out;

  Desk() {
    rename_pupil(record.roster, "ana", "Ana Muñoz");
    rename_pupil(record.roster, "lee", "Sam Lee");
    rename_pupil(record.roster, "wu", "Sam Wu");
  }

  // Whose it was taken to be. Where the teacher is asked, they give `answer`.
  HandInMatch drop(const Record& device, const std::string& pupil, const std::string& answer = {},
                   std::int64_t made = monday) {
    ReadRecord file =
        read_in_slices(write_hand_in(device.roster, pupil, batches_of(device.roster, pupil, device.batches), made));
    REQUIRE(!file.fault);
    const HandIn hand_in{file.label, file.record.roster};
    HandInMatch match = match_hand_in(record.roster, hand_in, class_at_hand);
    if (match.by_name && seems_another_child(record.roster, hand_in, work_of(match.pupil), file.record.batches)) {
      match.pupil.clear();
    }
    if (match.pupil.empty() && answer.empty()) return match;
    const Roster before = record.roster;
    const bool is_new = match.pupil.empty() && answer == "new";
    OwnPart part(record.roster, hand_in, is_new ? file.label.pupil : match.pupil.empty() ? answer : match.pupil);
    part.take_moves(record.roster, record.batches);
    part.keep_own(record.roster, file.record.batches);
    if (is_new) {
      part.take_as_new_pupil(record.roster, {}, now);
    } else {
      part.take_the_rest(record.roster, now);
    }
    left_out.clear();
    for (const auto& [name, is_removed] : part.others) left_out.push_back(name);
    store(before, file.record.batches);
    return match;
  }

  Restored restore(const Record& device) {
    const Record file = read_in_slices(backup_of(device)).record;
    Restored restored = restore_roster(record.roster, file.roster);
    const Roster before = record.roster;
    // As the stored roster takes it.
    record.roster.merge(restored.roster);
    CHECK(record.roster == restored.roster);
    store(before, file.batches);
    return restored;
  }

  void store(const Roster& before, std::vector<Batch> batches) {
    drop_erased(record.roster, batches);
    undo.note(before, record.roster);
    undo.note(record.batches, batches);
    merge(record, {.batches = batches});
  }

  [[nodiscard]] std::vector<Batch> work_of(std::string_view pupil) const {
    return batches_of(record.roster, pupil, record.batches);
  }

  [[nodiscard]] PupilReport report_of(std::string_view pupil) const {
    ClassReport report = start_report(record.roster, {}, now, 0);
    report.add(record.roster, required(find_pupil(record.roster, pupil)), work_of(pupil));
    return report.pupils.front();
  }
};

}  // namespace tallystick
