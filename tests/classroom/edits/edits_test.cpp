#include "classroom/edits/edits.h"

#include "classroom/desk.h"
#include "classroom/record/documents.h"

namespace tallystick {
namespace {

Batch work(const std::string& id, const std::string& home, const std::string& device, std::int64_t when) {
  Batch batch = batch_of(id, home, {times(6, 7, 42), times(7, 8, 54)}, when, "week1");
  batch.sitting.device = device;
  return batch;
}

// Ana has worked under her own id, and as Annie on a device where she also claimed the guest's work.
Record annies_device() {
  Record device = device_of("x", "Annie");
  device.batches = {work("g", "guest", "tablet", monday - day), work("x1", "x", "tablet", monday)};
  move_batch(device.roster, device.batches[0], "x");
  return device;
}

Desk busy_desk() {
  Desk desk;
  rename_class(desk.record.roster, "room", "Room 12");
  for (const char* id : {"ana", "lee"}) set_class(desk.record.roster, id, "room");
  desk.drop(annies_device(), "x", "ana");
  desk.drop(device_of("y", "Sam"), "y", "lee", monday + 60);
  merge(desk.record, {.batches = {work("a1", "ana", "desk", monday - (3 * day)), work("w1", "wu", "desk", monday)}});
  desk.undo = {};
  return desk;
}

// Everything that the desk shows, as text.
std::string shown(const Desk& desk) {
  const Roster& roster = desk.record.roster;
  std::string text;
  for (const auto& group : {classes(roster), put_away_classes(roster)}) {
    for (const SchoolClass& listed : group) text += listed.id + " " + listed.name + ", ";
    text += "\n";
  }
  for (const Assignment& assignment : assignments(roster)) text += assignment.id + " " + assignment.class_id + "\n";
  for (const auto& group : {pupils(roster), removed_pupils(roster)}) {
    for (const Pupil& pupil : group) {
      const PupilReport report = desk.report_of(pupil.id);
      text += pupil.id + " " + pupil.name + " " + pupil.last_name + " " + pupil.class_id;
      for (const std::int64_t number : {pupil.handed_in, report.last_practised, std::int64_t{report.answered}}) {
        text += " " + std::to_string(number);
      }
      for (const Batch& batch : desk.work_of(pupil.id)) text += " " + batch.id;
      text += " aliases: " + std::to_string(aliases_of(roster, pupil.id).size());
      text += "\n";
    }
    text += "\n";
  }
  return text;
}

Undo random_edit(Desk& desk, Random& random) {
  Roster& roster = desk.record.roster;
  const std::vector<std::string> ids{"ana", "lee", "wu"};
  const std::string& one = ids[random.index(ids.size())];
  const std::string& other = ids[random.index(ids.size())];
  const std::vector<DayOfWork> days = days_of_work(desk.work_of(one));
  std::vector<std::size_t> chosen;
  for (std::size_t position = 0; position < days.size(); ++position) {
    if (!random.one_in(3)) chosen.push_back(position);
  }
  return edit_roster(roster, [&] {
    const int kind = random.between(0, 10);
    if (kind == 0) rename_pupil(roster, one, new_id(random));
    if (kind == 1) set_names(roster, one, "Jo", new_id(random));
    if (kind == 2) remove_pupil(roster, one);
    if (kind == 3) bring_back_pupil(roster, one);
    if (kind == 4) set_class(roster, one, random.one_in(2) ? "room" : "");
    if (kind == 5) join_pupils(roster, one, other);
    if (kind == 6) give_work(roster, days, chosen, other);
    if (kind == 7) give_work(roster, days, chosen, add_pupil(roster, random, "Mira", "room"), true);
    if (kind == 8) rename_class(roster, "room", new_id(random));
    if (kind == 9) put_away_class(roster, "room");
    if (kind == 10) bring_back_class(roster, "room");
  });
}

TEST_CASE("any edits and their Undos give the same report, and no earlier copy of the roster changes it") {
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    Desk desk = busy_desk();
    std::vector<std::pair<Undo, std::string>> steps;
    std::vector<Roster> copies;
    const auto check_survives = [&](const std::string& expected) {
      copies.insert(copies.begin() + random.between(0, static_cast<int>(copies.size())), desk.record.roster);
      Desk other_tab = desk;
      other_tab.record.roster = {};
      for (const Roster& copy : copies) other_tab.record.roster.merge(read_record(write_record({copy})).record.roster);
      CHECK(shown(other_tab) == expected);
    };
    for (int step = 0; step < 3; ++step) {
      const std::string before = shown(desk);
      check_survives(before);
      steps.emplace_back(random_edit(desk, random), before);
    }
    for (; !steps.empty(); steps.pop_back()) {
      steps.back().first.take_back(desk.record.roster);
      check_survives(steps.back().second);
    }
  }
}

TEST_CASE("no file from a child's device undoes an edit") {
  Random random(2);
  for (int trial = 0; trial < 60; ++trial) {
    Desk desk = busy_desk();
    for (int step = 0; step < 3; ++step) random_edit(desk, random);
    const auto owners = [&] {
      std::vector<std::string> found;
      for (const Batch& batch : desk.record.batches) found.push_back(owner_of(desk.record.roster, batch));
      return found;
    };
    const std::vector<std::string> before = owners();
    Record device = annies_device();
    for (const char* owner : {"guest", "x", "guest", "x"}) move_batch(device.roster, device.batches[0], owner);
    for (int file = 0; file < 3; ++file) {
      if (random.one_in(2)) desk.drop(device, "x");
      if (random.one_in(2)) desk.restore(device);
    }
    CHECK(owners() == before);
  }
}

TEST_CASE("the teacher's name stays, whether or not the child had seen it") {
  for (const bool seen : {false, true}) {
    Desk desk;
    Record device = desk.record;
    edit_roster(desk.record.roster, [&] { rename_pupil(desk.record.roster, "ana", "Ana Muñoz Ruiz"); });
    if (seen) device.roster = open_class_file(device.roster, desk.record.roster).roster;
    for (const char* name : {"Queen Ana", "Zorro"}) rename_pupil(device.roster, "ana", name);
    CHECK(desk.report_of("ana").pupil.name == "Ana Muñoz Ruiz");
    desk.restore(device);
    CHECK(desk.report_of("ana").pupil.name == "Ana Muñoz Ruiz");
    CHECK(required(find_pupil(device.roster, "ana")).name == "Zorro");
  }
}

TEST_CASE("work is listed by device and day, and later work follows it only where the teacher says so") {
  Desk desk = busy_desk();
  merge(desk.record, {.batches = {work("x2", "x", "tablet", monday + 600)}});
  const std::vector<DayOfWork> days = days_of_work(desk.work_of("ana"));
  std::vector<std::string> rows;
  for (const DayOfWork& row : days) {
    rows.push_back(std::to_string(row.device) + " " + iso_text(row.date) + " " + std::to_string(row.answers));
  }
  CHECK(rows == std::vector<std::string>{"1 2026-03-06 2", "2 2026-03-08 2", "2 2026-03-09 4"});

  Desk partly = desk;
  give_work(partly.record.roster, days, {2}, "wu");
  CHECK(partly.work_of("ana").size() == 2);
  CHECK(partly.work_of("wu").size() == 3);
  CHECK(resolve_pupil(partly.record.roster, "x") == "ana");

  Random random(3);
  const std::string annie = add_pupil(desk.record.roster, random, "Annie Li", "room");
  Desk once = desk;
  edit_roster(once.record.roster, [&] { give_work(once.record.roster, days, {1, 2}, annie); });
  CHECK(once.drop(annies_device(), "x").pupil == "ana");
  CHECK(once.left_out.empty());
  CHECK(once.work_of(annie).size() == 3);

  give_work(desk.record.roster, days, {1, 2}, annie, true);
  CHECK(desk.work_of("ana").size() == 1);
  CHECK(desk.work_of(annie).size() == 3);
  CHECK(desk.drop(annies_device(), "x").pupil == annie);
}

TEST_CASE("an import can be undone, and then done again") {
  Record device = annies_device();
  device.batches[1].sitting.answers.push_back(device.batches[1].sitting.answers[0]);
  Record later = device;
  later.batches[1].sitting.answers.push_back(device.batches[1].sitting.answers[0]);
  merge(later, {.batches = {work("x2", "x", "tablet", monday + 600)}});
  Record stranger = device_of("z", "Dev");
  merge(stranger, {.batches = {work("g2", "guest", "laptop", monday)}});
  move_batch(stranger.roster, *std::ranges::find(stranger.batches, "g2", &Batch::id), "z");
  stranger.batches[1].assignment = "week2";
  note_assignment(stranger.roster, {.id = "week2", .goal = 3});
  const auto import_all = [&](Desk& desk) {
    desk.drop(device, "x", {}, monday + 700);
    desk.drop(later, "x", {}, monday + 800);
    desk.drop(stranger, "z", "new");
    desk.restore(read_in_slices(fixture("record-v2/backup.json")).record);
  };

  Desk desk = busy_desk();
  const Desk before = desk;
  import_all(desk);
  const Desk after = desk;
  CHECK(shown(after) != shown(before));
  CHECK(desk.undo.documents() == std::vector<std::string>{"pupil-x", "pupil-guest", "pupil-z", "pupil-ana0"});
  desk.undo.take_back(desk.record.roster);
  desk.undo.take_back(desk.record.batches);
  desk.record.roster.merge(after.record.roster);
  CHECK(shown(desk) == shown(before));
  CHECK(desk.record.batches == before.record.batches);
  CHECK(backup_of(desk.record).find("Dev") == std::string::npos);
  import_all(desk);
  CHECK(shown(desk) == shown(after));
}

TEST_CASE("an Undo leaves alone what was changed again since") {
  Desk desk;
  const Undo undo = edit_roster(desk.record.roster, [&] { rename_pupil(desk.record.roster, "ana", "Anna"); });
  rename_pupil(desk.record.roster, "ana", "Annie");
  undo.take_back(desk.record.roster);
  CHECK(desk.report_of("ana").pupil.name == "Annie");
}

TEST_CASE("an erased pupil leaves no name or answer, and comes back only if the teacher says so") {
  Desk desk = busy_desk();
  set_setting(desk.record.roster, "ana", setting_key::fluency_limit, "off");
  Record old = desk.record;
  merge(old, device_of("v", "Anita"));
  set_same_as(old.roster, "v", "ana");
  const Roster stale = desk.record.roster;
  remove_pupil(desk.record.roster, "ana");
  erase_pupil(desk.record.roster, "ana");
  desk.record.roster.merge(stale);
  CHECK(documents_of(desk.record.roster, "ana") == std::vector<std::string>{"pupil-ana", "pupil-x", "pupil-guest"});
  drop_erased(desk.record.roster, desk.record.batches);
  const auto check_gone = [&] {
    for (const char* word : {"An", R"("off")"}) CHECK(write_record(desk.record).find(word) == std::string::npos);
    CHECK(desk.record.batches.size() == 2);
    CHECK(removed_pupils(desk.record.roster).empty());
  };
  check_gone();
  const HandInMatch match = desk.drop(annies_device(), "x");
  CHECK((match.erased && match.pupil.empty()));
  const Restored restored = desk.restore(old);
  CHECK(names_of(restored.erased) == std::vector<std::string>{"Ana Muñoz"});
  check_gone();

  // Another device keeps its own copy of the pupil, and a new one learns of the erasure.
  Desk other = busy_desk();
  other.restore(desk.record);
  CHECK(shown(other) == shown(busy_desk()));
  CHECK(is_erased(restore_roster({}, desk.record.roster).roster, "x"));

  Desk by_hand_in = desk;
  by_hand_in.drop(annies_device(), "x", "new");
  CHECK(by_hand_in.report_of("x").pupil.name == "Annie");
  CHECK(by_hand_in.report_of("x").answered == 4);

  bring_back_erased(desk.record.roster, restored.erased.at(0));
  CHECK(desk.restore(old).erased.empty());
  CHECK(desk.report_of("ana").pupil == find_pupil(old.roster, "ana"));
  CHECK(desk.work_of("ana") == batches_of(old.roster, "ana", old.batches));
}

}  // namespace
}  // namespace tallystick
